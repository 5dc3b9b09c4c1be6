import type { AnswerOf } from '@bingo-hall/shared/contract';
import { ZERO } from '@bingo-hall/shared/money';
import { addWorths, knownCost, resultOf, TRADE_SUMS } from '@bingo-hall/shared/statements';
import { worthOfHolding, type Amount, type Worth } from '@bingo-hall/shared/statements';
import { groupBy } from '../../db/group-by';
import type { Deal } from '../../domain/credit/deals';
import { commissionOfGrantedVoids } from '../../domain/games/period-queries';
import { IS_NOT_COMMISSION } from '../../domain/ledger/periods';
import { instantBounds } from '../../plumbing/http/lists';
import { readCreditBook, type Books, type CreditBook } from './credit-book';
import { dealEntry, journalOnWire, posting } from './journal-entries';
import { checkOnWire, inBirr, totalOf } from './on-wire';

/** Credit that left the wallet for a hall: sold, or given back for a void game. */
type Outflow = Pick<
  Deal,
  'isSale' | 'counterpartyId' | 'counterparty' | 'amount' | 'price' | 'position' | 'heldBefore'
>;

async function refundsPaid({ db, accountId, range }: Books): Promise<Outflow[]> {
  const paid = db
    .selectFrom('ledger_entries')
    .select(['game_id', 'amount', 'balance_after', 'position'])
    .where('owner_id', '=', accountId)
    .where('purpose', '=', 'wallet')
    .where(IS_NOT_COMMISSION)
    .where((eb) => eb.between('created_at', ...instantBounds(range)))
    .where('reason', '=', 'refund');
  const rows = await db
    .selectFrom(paid.as('paid'))
    .innerJoin('ledger_entries as received', 'received.game_id', 'paid.game_id')
    .innerJoin('accounts', 'accounts.id', 'received.owner_id')
    .select(['accounts.id', 'username', 'received.amount', 'paid.balance_after', 'paid.position'])
    .where('received.reason', '=', 'refund')
    .where('received.owner_id', '<>', accountId)
    .where('received.amount', '>', ZERO)
    .execute();
  return rows.map(({ id, username, amount, balance_after, position }) => ({
    ...{ isSale: false, counterpartyId: id, counterparty: username, amount, position, price: 0 },
    heldBefore: balance_after + amount,
  }));
}

/** How much the holding's cost fell, so that the costs of all outflows add up to the period's. */
function costOf(credit: CreditBook, { position, heldBefore, amount }: Outflow): Worth {
  const pricing = credit.pricingAfterLast((purchase) => purchase.position < position);
  const before = worthOfHolding(pricing, heldBefore);
  const after = worthOfHolding(pricing, heldBefore - amount);
  return addWorths([before], [after]);
}

function tradeOf(credit: CreditBook, outflows: readonly Outflow[]) {
  const sales = outflows.filter(({ isSale }) => isSale);
  const refunds = outflows.filter(({ isSale }) => !isSale);
  const costOfAll = (some: readonly Outflow[]): Amount =>
    knownCost(addWorths(some.map((each) => costOf(credit, each))));
  const isPriced = sales.every(({ price }) => price !== null);
  const terms = {
    received: isPriced ? totalOf(sales, ({ price }) => price ?? 0) : null,
    costOfSold: costOfAll(sales),
    costOfRefunds: costOfAll(refunds),
  };
  return {
    sold: totalOf(sales, ({ amount }) => amount),
    refunded: totalOf(refunds, ({ amount }) => amount),
    cost: costOfAll(outflows),
    margin: { ...terms, margin: resultOf(TRADE_SUMS.margin, terms) },
  };
}

/** A reseller's own trade: credit bought, sold and held, and the margin on it. */
export async function tradeStatement(books: Books): Promise<AnswerOf<'tradeStatement'>> {
  const { db, accountId, range } = books;
  const book = await readCreditBook(books);
  const { held, worth, deals } = book;
  const outflows = [...deals.filter(({ isSale }) => isSale), ...(await refundsPaid(books))];
  const whole = tradeOf(book, outflows);
  // The balances are the ledger's. The lines come from the deals and the answered requests.
  const credit = {
    opening: held.opening,
    bought: totalOf(deals, ({ isSale, amount }) => (isSale ? 0 : amount)),
    sold: whole.sold,
    refunded: await commissionOfGrantedVoids(db, accountId, range),
    commission: -held.moved('commission'),
    closing: held.closing,
  };
  const creditValue = {
    opening: knownCost(worth.opening),
    paid: knownCost(worth.bought),
    creditCost: knownCost(worth.used),
    closing: knownCost(worth.closing),
  };
  const halls = groupBy(outflows, (each) => each.counterpartyId).map(([id, ofHall]) => {
    const { sold, refunded, cost, margin: lines } = tradeOf(book, ofHall);
    const figures = { sold, refunded, cost, received: lines.received, margin: lines.margin };
    return { id, username: ofHall[0]?.counterparty ?? '', ...inBirr(figures) };
  });
  return {
    sums: {
      margin: inBirr(whole.margin),
      credit: inBirr(credit),
      creditValue: inBirr(creditValue),
    },
    halls: halls.sort((a, b) => b.sold - a.sold),
    deals: book.dealsOnWire,
    checks: [checkOnWire('trade', credit.closing, resultOf(TRADE_SUMS.credit, credit))],
    journal: journalOnWire([
      ...deals.map(dealEntry),
      {
        ...{ kind: 'creditUsed', key: range.startDate, date: range.endDate },
        postings: [posting('creditCost', 'credit', worth.used.cost)],
      },
    ]),
  };
}
