import { expectedBonus, type BonusOffer, type BonusSpan } from '@bingo-hall/shared/bonuses';
import { MAX_DECK_SIZE } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { priceGame, winnersShare } from '@bingo-hall/shared/games';
import { fromBirr, rateFromFraction, sum, ZERO, type Santim } from '@bingo-hall/shared/money';

const USUAL_CARDS = 10;
const USUAL_BET = 20;

export type HallTerms = Pick<AnswerOf<'nextGame'>, 'commissionRate' | 'rules'>;

export interface Sample {
  readonly cardCount: number;
  readonly bet: Santim;
  readonly base: Santim;
  readonly commission: Santim;
  readonly bonus: BonusSpan;
  readonly prize: BonusSpan;
}

function priceSample(offer: BonusOffer, { commissionRate, rules }: HallTerms): Sample {
  const cardCount = Math.min(Math.max(USUAL_CARDS, Math.ceil(offer.minPlayers)), MAX_DECK_SIZE);
  const bet = fromBirr(Math.max(USUAL_BET, offer.minBet ?? 0));
  const price = priceGame('regular', Array<Santim>(cardCount).fill(bet), {
    commissionRate: rateFromFraction(commissionRate),
    jackpot: { isEnabled: false, rate: 0, pool: ZERO },
    rules,
    isFreeGameDue: false,
  });
  const { prize: base, commission } = price;
  const bonus = expectedBonus([offer], { base, bet, cardCount });
  const paid = (extra: Santim): Santim =>
    winnersShare({ ...price, prize: sum([base, extra]) }, bet, 1);
  return {
    cardCount,
    bet,
    base,
    commission,
    bonus,
    prize: { least: paid(bonus.least), most: paid(bonus.most) },
  };
}

/** A usual game, made larger if the offer asks for that. Undefined for amounts too large to count. */
export function sampleOf(offer: BonusOffer, terms: HallTerms): Sample | undefined {
  try {
    return priceSample(offer, terms);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
