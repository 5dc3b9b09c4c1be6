import { ALL_BALLS, byCardNumber, type Ball } from '../cards';
import { SIX_CALLS, sixCallLines, type GameKind } from '../games/kinds';
import { ballsOnLine, firstToComplete } from '../patterns';
import { canonicalTerms, drawKey, type DrawTerms } from './encoding';
import { pick, seededRandom, shuffled, type RandomBelow } from './random';

export interface Draw {
  readonly balls: readonly Ball[];
  readonly houseCards: readonly number[];
  /** The call at which the first card in play completes. */
  readonly winningCalls: number;
  readonly winningCard: number;
  readonly houseWin: boolean;
}

const PACED_SHUFFLES = 8;

const BALL_ORDERS: Record<GameKind, (terms: DrawTerms, random: RandomBelow) => Ball[]> = {
  regular: oneShuffle,
  fast: (terms, random) => pacedOrder('shortest', terms, random),
  'strategic-six-call': sixCallOrder,
  slow: (terms, random) => pacedOrder('longest', terms, random),
  house: oneShuffle,
  jackpot: oneShuffle,
  multiplierBingo: oneShuffle,
};

export function draw(givenTerms: DrawTerms): Draw {
  const terms = canonicalTerms(givenTerms);
  const random = seededRandom(drawKey(terms));

  const houseCards = shuffled(terms.unsoldCards, random)
    .slice(0, terms.cards.length)
    .sort(byCardNumber);
  const balls = BALL_ORDERS[terms.kind](terms, random);

  const sold = firstToComplete(terms.cards, terms.patterns, balls);
  const house = firstToComplete(houseCards, terms.patterns, balls);
  const houseWin = house.call < sold.call;
  const first = houseWin ? house : sold;
  return {
    balls,
    houseCards: houseCards.map((card) => card.number),
    winningCalls: first.call,
    winningCard: pick(first.cards, random).number,
    houseWin,
  };
}

function oneShuffle(_terms: DrawTerms, random: RandomBelow): Ball[] {
  return shuffled(ALL_BALLS, random);
}

function pacedOrder(wanted: 'shortest' | 'longest', terms: DrawTerms, random: RandomBelow): Ball[] {
  const sign = wanted === 'shortest' ? 1 : -1;
  return Array.from({ length: PACED_SHUFFLES }, () => shuffled(ALL_BALLS, random))
    .map((balls) => ({
      balls,
      cost: sign * firstToComplete(terms.cards, terms.patterns, balls).call,
    }))
    .reduce((best, candidate) => (candidate.cost < best.cost ? candidate : best)).balls;
}

function sixCallOrder({ cards, patterns }: DrawTerms, random: RandomBelow): Ball[] {
  const { face } = pick(cards, random);
  const early = ballsOnLine(face, pick(sixCallLines(patterns), random));
  const others = shuffled(
    ALL_BALLS.filter((ball) => !early.includes(ball)),
    random,
  );
  const fillers = others.splice(0, SIX_CALLS - early.length);
  return [...shuffled([...early, ...fillers], random), ...others];
}
