import type { DayRange } from '@bingo-hall/shared/calendar';
import type { DealOnWire } from '@bingo-hall/shared/contract';
import { mayOverdraw } from '@bingo-hall/shared/plan';
import {
  addWorths,
  firstPricing,
  pricingAfter,
  worthOfHolding,
  worthOfPurchase,
  type Pricing,
  type Worth,
} from '@bingo-hall/shared/statements';
import type { Db } from '../../db/tables';
import type { Actor } from '../../domain/context/actor';
import { dealOnWire, dealsOf, type Deal } from '../../domain/credit/deals';
import { reserveOver, walletOver, type AccountPeriod } from '../../domain/ledger/periods';
import { instantBounds } from '../../plumbing/http/lists';

/** Whose books are read, and over which days. */
export interface Books<Range extends Partial<DayRange> = DayRange> {
  readonly db: Db;
  readonly actor: Actor;
  readonly accountId: string;
  readonly range: Range;
}

/** An account's credit over a period, in its wallet and its reserve together, and what it cost. */
export interface CreditBook {
  readonly held: AccountPeriod;
  /** Those of the period. */
  readonly deals: readonly Deal[];
  readonly dealsOnWire: DealOnWire[];
  readonly worth: Readonly<Record<'opening' | 'bought' | 'closing' | 'used', Worth>>;
  /** The average once the last purchase that meets the condition had been made. */
  readonly pricingAfterLast: (isEarlier: (purchase: Deal) => boolean) => Pricing;
}

export async function readCreditBook(books: Books<Partial<DayRange>>): Promise<CreditBook> {
  const { db, actor, accountId, range } = books;
  const [from, to] = instantBounds(range);
  const all = await dealsOf(db, accountId);
  const wallet = await walletOver(db, accountId, range);
  const reserve = await reserveOver(db, accountId, range);
  const held: AccountPeriod = {
    opening: wallet.opening + reserve.opening,
    closing: wallet.closing + reserve.closing,
    moved: (...reasons) => wallet.moved(...reasons) + reserve.moved(...reasons),
  };

  const purchases = all.filter(({ isSale }) => !isSale);
  // Whoever may overdraw makes the credit.
  const first = firstPricing(mayOverdraw(actor.role));
  const pricings: Pricing[] = [];
  for (const each of purchases) pricings.push(pricingAfter(pricings.at(-1) ?? first, each));
  const pricingAfterLast: CreditBook['pricingAfterLast'] = (isEarlier) =>
    pricings[purchases.findLastIndex(isEarlier)] ?? first;

  const deals = all.filter(({ at }) => at >= from && at <= to);
  const atStart = pricingAfterLast(({ at }) => at < from);
  const atEnd = pricingAfterLast(({ at }) => at <= to);
  const opening = worthOfHolding(atStart, held.opening);
  const closing = worthOfHolding(atEnd, held.closing);
  const bought = addWorths(deals.filter(({ isSale }) => !isSale).map(worthOfPurchase));
  // An earlier purchase's price is part of this period's average.
  const listed = all.filter(
    ({ at, isSale, takesPrice }) => at <= to && (at >= from || (takesPrice && !isSale)),
  );
  return {
    ...{ held, deals, pricingAfterLast },
    dealsOnWire: listed.map(dealOnWire).reverse(),
    worth: { opening, bought, closing, used: addWorths([opening, bought], [closing]) },
  };
}
