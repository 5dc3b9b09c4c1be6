import { fromBirr, type BasisPoints, type Santim } from '../money';
import { isWithinLimits, type Pattern } from '../patterns';
import { refusal, type Refusal } from '../refusals';
import { canPlayPatterns, KINDS, type GameKind } from './kinds';

export const MIN_BET_BIRR = 10;
export const MAX_BET_BIRR = 100_000;
export const DEFAULT_JACKPOT_RATE: BasisPoints = 500;
export const JACKPOT_RATES: readonly BasisPoints[] = [500, 1000, 1500, 2000, 2500, 3500];

/** The game that an operator asks for. */
export interface GameOrder {
  readonly kind: GameKind;
  readonly cards: readonly number[];
  /** One bet for all cards or, in multiplier bingo, one for each. A jackpot game may have none. */
  readonly betBirr: number | readonly number[] | undefined;
  readonly patterns: readonly Pattern[];
}

export interface Jackpot {
  readonly isEnabled: boolean;
  readonly rate: BasisPoints;
  readonly pool: Santim;
}

/** What the hall has to play with. */
export interface HallOffer {
  readonly deckNumbers: ReadonlySet<number>;
  readonly jackpot: Jackpot;
  /** Without it, every kind. */
  readonly allowedKinds?: readonly GameKind[];
}

export function isKindOffered(kind: GameKind, { allowedKinds }: Partial<HallOffer>): boolean {
  return allowedKinds?.includes(kind) ?? true;
}

/** The one start rule: the setup screen and the server both ask it. */
export function refuseOrder(order: GameOrder, hall: HallOffer): Refusal | undefined {
  if (!isKindOffered(order.kind, hall)) return refusal('kindNotAllowed');
  return (
    refuseCards(order, hall.deckNumbers) ??
    refuseBets(order) ??
    refusePatterns(order) ??
    refuseJackpot(order, hall.jackpot)
  );
}

/** The bet on each card, in the order of the cards. */
export function betsOf({ cards, betBirr = 0 }: Pick<GameOrder, 'cards' | 'betBirr'>): Santim[] {
  return typeof betBirr === 'number' ? cards.map(() => fromBirr(betBirr)) : betBirr.map(fromBirr);
}

/** Two games with the same lineup, of which the first had no winner, are a redraw. The server stores its hash. */
export function lineupOf({ kind, cards }: Pick<GameOrder, 'kind' | 'cards'>): string {
  return `${kind} ${[...cards].sort((a, b) => a - b).join()}`;
}

export function isAllowedBet(birr: number): boolean {
  return Number.isInteger(birr) && birr >= MIN_BET_BIRR && birr <= MAX_BET_BIRR;
}

/** A game whose prize is the jackpot may have no bet at all. */
export function isAllowedBetIn(kind: GameKind, betBirr: number): boolean {
  return isAllowedBet(betBirr) || (KINDS[kind].paysJackpot && betBirr === 0);
}

function firstRepeat<T>(items: readonly T[]): T | undefined {
  const seen = new Set<T>();
  return items.find((item) => seen.size === seen.add(item).size);
}

function refuseCards({ kind, cards }: GameOrder, deck: ReadonlySet<number>): Refusal | undefined {
  const repeated = firstRepeat(cards);
  if (repeated !== undefined) return refusal('repeatedCard', repeated);
  const unknown = cards.find((card) => !deck.has(card));
  if (unknown !== undefined) return refusal('unknownCard', unknown);
  const { minCards, hasHouseCards } = KINDS[kind];
  if (cards.length < minCards) return refusal('tooFewCards', minCards);
  const unsold = deck.size - cards.length;
  if (hasHouseCards && unsold < cards.length) {
    return refusal('tooFewHouseCards', cards.length, unsold);
  }
  return undefined;
}

function refuseBets({ kind, cards, betBirr }: GameOrder): Refusal | undefined {
  if (betBirr === undefined) return isAllowedBetIn(kind, 0) ? undefined : refusal('betMissing');
  const { hasBetPerCard } = KINDS[kind];
  const isList = typeof betBirr !== 'number';
  if (!hasBetPerCard && isList) return refusal('oneBetNeeded');
  if (hasBetPerCard && (!isList || betBirr.length !== cards.length)) {
    return refusal('betPerCardNeeded', cards.length);
  }
  const bets = isList ? betBirr : [betBirr];
  return bets.every((bet) => isAllowedBetIn(kind, bet))
    ? undefined
    : refusal('betOutOfRange', MIN_BET_BIRR, MAX_BET_BIRR);
}

function refusePatterns({ kind, patterns }: GameOrder): Refusal | undefined {
  const repeated = firstRepeat(patterns.map(({ name }) => name));
  if (repeated) return refusal('repeatedPattern', repeated);
  if (!isWithinLimits(patterns)) return refusal('tooManyPatterns');
  return canPlayPatterns(kind, patterns) ? undefined : refusal('noSixCallPattern');
}

function refuseJackpot({ kind }: GameOrder, jackpot: Jackpot): Refusal | undefined {
  if (!KINDS[kind].paysJackpot) return undefined;
  if (!jackpot.isEnabled) return refusal('jackpotOff');
  return jackpot.pool < fromBirr(1) ? refusal('jackpotEmpty') : undefined;
}
