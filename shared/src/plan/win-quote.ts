import { expectedBonus, isWinnableWith, type WinOffer } from '../bonuses';
import type { GameOrder, WinBonus } from '../games';
import { priceSale, quoteGame, type QuoteTerms } from './quote';

export type AnnouncedBonus = Omit<WinBonus, 'id'>;

/** The bonuses that a sale's game would offer for how it is won, each at the least that it pays. */
export function quoteWinBonuses(
  order: GameOrder,
  terms: QuoteTerms & { readonly winOffers?: readonly WinOffer[] },
): AnnouncedBonus[] {
  if (!quoteGame(order, terms)?.canCarryBonus) return [];
  const { bonusSale } = priceSale(order, terms);
  return (terms.winOffers ?? []).flatMap((offer) => {
    const { withinCalls, pattern } = offer;
    const amount = expectedBonus([offer], bonusSale).least;
    const isOffered = amount > 0 && isWinnableWith(offer, order.patterns);
    return isOffered ? { amount, withinCalls, pattern } : [];
  });
}
