import { addDays } from '@bingo-hall/shared/calendar';
import { knownCost, type HALL_SUMS, type SumsOf } from '@bingo-hall/shared/statements';
import { jackpotBeyondTotals } from '../../domain/games/period-queries';
import { poolsOver } from '../../domain/ledger/periods';
import { totalOf as totalOfDays } from '../../domain/totals/daily-totals';
import { hallShareOf, unpaidPrizesOf } from '../../domain/totals/profit-table';
import type { Books } from './credit-book';
import { costAcross } from './crossings';
import type { EarningRecords } from './earnings';
import { totalOf } from './on-wire';
import { tillOver } from './till';

type HallSums = Omit<SumsOf<typeof HALL_SUMS>, 'earnings'>;

/** The balances are the ledger's, and the commission is that of the daily totals. */
function creditSums(records: EarningRecords): Pick<HallSums, 'credit' | 'creditValue'> {
  const { totals, credit, crossings, cost } = records;
  const { held, worth, deals } = credit;
  const arrivals = crossings.filter(({ kind }) => kind === 'offline');
  return {
    credit: {
      opening: held.opening,
      bought: totalOf(deals, ({ isSale, amount }) => (isSale ? -amount : amount)),
      commission: totals.commission,
      voidCommission: totals.void_commission,
      refunded: held.moved('refund'),
      forfeited: -held.moved('reserve-forfeit'),
      otherPeriods: totalOf(arrivals, (each) => (each.isLater ? 1 : -1) * each.change.commission),
      closing: held.closing,
    },
    creditValue: {
      opening: knownCost(worth.opening),
      paid: knownCost(worth.bought),
      creditCost: knownCost(cost),
      otherPeriods: knownCost(costAcross(crossings)),
      closing: knownCost(worth.closing),
    },
  };
}

/** In santim. */
export async function hallSums(books: Books, records: EarningRecords): Promise<HallSums> {
  const { db, accountId: hallId, range } = books;
  const { totals } = records;
  const { stakes, prizes_paid: prizesPaid, pool_in: setAside, pool_out: taken } = totals;
  const { tax_withheld: taxWithheld, tax_owed: taxOwed, bonus, sponsor } = totals;
  const unpaid = unpaidPrizesOf(totals);
  const earlier = { hallId, endDate: addDays(range.startDate, -1) };
  const before = await totalOfDays(db, earlier, ['open_prizes', 'unclaimed_prizes']);
  const unpaidBefore = unpaidPrizesOf(before);
  const jackpot = await poolsOver(db, hallId, 'jackpot', range);
  const pools = await poolsOver(db, hallId, 'bonuses', range);
  return {
    share: { stakes, prizesPaid, setAside, taken, unpaid, hallShare: hallShareOf(totals) },
    prizes: {
      ...{ unpaidBefore, offered: prizesPaid + unpaid, prizesPaid },
      unpaidAfter: unpaidBefore + unpaid,
    },
    bonuses: { bonuses: bonus, freeGames: sponsor, total: bonus + sponsor },
    bonusPools: {
      ...{ opening: pools.opening, closing: pools.closing },
      funded: pools.moved('bonus-funding'),
      awarded: -pools.moved('bonus-award', 'bonus-return'),
    },
    jackpot: {
      ...{ opening: jackpot.opening, setAside, taken, closing: jackpot.closing },
      ...(await jackpotBeyondTotals(db, hallId, range)),
    },
    ...creditSums(records),
    till: await tillOver(books, records.closes),
    tax: { taxWithheld, taxOwed, total: taxWithheld + taxOwed },
  };
}
