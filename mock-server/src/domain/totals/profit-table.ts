import type { TotalsOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { GAME_MARKS, type MoneyTotal } from '@bingo-hall/shared/reports';
import type { Measures } from '../../db/measure-columns';
import type { Sum } from './daily-totals';
import { MARKS } from './marks';

export type Sums = Readonly<Record<Sum, number>>;

/** Regular and multiplier profit, less what free games and bonuses cost. House games stand apart. */
export function netProfitOf(
  sums: Pick<Sums, 'profit' | 'house_profit' | 'sponsor' | 'bonus'>,
): number {
  return sums.profit - sums.house_profit - sums.sponsor - sums.bonus;
}

/** The prizes of games that are still open, and those that nobody claimed. */
export function unpaidPrizesOf(sums: Pick<Sums, 'open_prizes' | 'unclaimed_prizes'>): number {
  return sums.open_prizes + sums.unclaimed_prizes;
}

/** Stakes less prizes paid. */
export function tillCashOf(sums: Pick<Sums, 'stakes' | 'prizes_paid'>): number {
  return sums.stakes - sums.prizes_paid;
}

/** The cash that the hall keeps: what the games left in the till, less what is held for others. */
export function hallShareOf(sums: Measures): number {
  const heldForOthers = unpaidPrizesOf(sums) + sums.pool_in - sums.pool_out;
  return tillCashOf(sums) - heldForOthers;
}

/** In Birr. */
export function moneyTotalsOf(sums: Sums): Record<MoneyTotal, number> {
  return {
    stakes: birr(sums.stakes),
    commission: birr(sums.commission),
    regularProfit: birr(sums.profit - sums.house_profit - sums.multiplier_profit),
    multiplierProfit: birr(sums.multiplier_profit),
    houseSponsor: birr(sums.sponsor),
    totalBonus: birr(sums.bonus),
    netProfit: birr(netProfitOf(sums)),
    houseProfit: birr(sums.house_profit),
    jackpotSetAside: birr(sums.pool_in),
    jackpotPaid: birr(sums.pool_out),
    hallShare: birr(hallShareOf(sums)),
    prizesPaid: birr(sums.prizes_paid),
    tillCash: birr(tillCashOf(sums)),
    openPrizes: birr(sums.open_prizes),
    unclaimedPrizes: birr(sums.unclaimed_prizes),
    taxWithheld: birr(sums.tax_withheld),
    taxOwed: birr(sums.tax_owed),
  };
}

export function totalsOnWire(sums: Sums): TotalsOnWire {
  const marks = Object.fromEntries(GAME_MARKS.map((mark) => [mark, sums[MARKS[mark].count]]));
  return {
    games: sums.games,
    marks: marks as TotalsOnWire['marks'],
    voidCommission: birr(sums.void_commission),
    ...moneyTotalsOf(sums),
  };
}
