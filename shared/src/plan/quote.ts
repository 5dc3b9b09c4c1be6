import { expectedBonus, type BonusOffer, type BonusSale, type BonusSpan } from '../bonuses';
import { betsOf, isAllowedBetIn, largestPrize, priceGame } from '../games';
import type { GameOrder, Price, PriceTerms } from '../games';
import { sum, ZERO, type Santim } from '../money';

export interface QuoteTerms<Offer extends BonusOffer = BonusOffer> extends PriceTerms {
  /** The bonuses that are open now. Each still depends on the cards and the bet. */
  readonly bonuses: readonly Offer[];
}

type Sale = Pick<GameOrder, 'kind' | 'cards' | 'betBirr'>;

interface PricedSale<Offer> {
  readonly bets: Santim[];
  readonly price: Price;
  readonly offers: readonly Offer[];
  readonly bonusSale: BonusSale;
}

/** The part that a quote and a plan have in common, so that the two cannot disagree. */
export function priceSale<Offer extends BonusOffer>(
  sale: Sale,
  terms: QuoteTerms<Offer>,
): PricedSale<Offer> {
  const bets = betsOf(sale);
  const price = priceGame(sale.kind, bets, terms);
  return {
    bets,
    price,
    offers: price.canCarryBonus && bets.length > 0 ? terms.bonuses : [],
    bonusSale: { base: price.prize, bet: bets[0] ?? ZERO, cardCount: bets.length },
  };
}

export function withBonus(price: Price, bonus: Santim): Price {
  return { ...price, prize: sum([price.prize, bonus]) };
}

export interface Quote extends Price {
  /** The most that one winner is sure of: it includes the least of the bonus. */
  readonly prize: Santim;
  readonly bonus: BonusSpan;
}

/** What a sale would cost and pay. It needs no seed, and is undefined while a bet is not allowed. */
export function quoteGame(sale: Sale, terms: QuoteTerms): Quote | undefined {
  if (![sale.betBirr ?? 0].flat().every((bet) => isAllowedBetIn(sale.kind, bet))) return undefined;
  const { bets, price, offers, bonusSale } = priceSale(sale, terms);
  const bonus = expectedBonus(offers, bonusSale);
  return { ...price, bonus, prize: largestPrize(withBonus(price, bonus.least), bets) };
}
