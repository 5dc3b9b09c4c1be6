import { fromBirr, sum, toBirr } from '../money';
import { TILL_FLOWS } from '../till';

/** A statement covers a month of either calendar. */
export const MAX_STATEMENT_DAYS = 31;

/** The picture of hours reads every game, so it covers no more than this of a period's last days. */
export const MAX_HOURS_DAYS = 366;

/** A line is added or taken off. The last is what they come to. */
type Sum = Readonly<Record<string, 1 | -1 | '='>>;

/** The sums of a hall's statement. docs/statements.md defines each line. */
export const HALL_SUMS = {
  earnings: {
    hallShare: 1,
    creditCost: -1,
    expenses: -1,
    shortages: -1,
    taxOwed: -1,
    earned: '=',
  },
  share: { stakes: 1, prizesPaid: -1, setAside: -1, taken: 1, unpaid: -1, hallShare: '=' },
  prizes: { unpaidBefore: 1, offered: 1, prizesPaid: -1, unpaidAfter: '=' },
  bonuses: { bonuses: 1, freeGames: 1, total: '=' },
  bonusPools: { opening: 1, funded: 1, awarded: -1, closing: '=' },
  jackpot: { opening: 1, setAside: 1, taken: -1, voids: 1, otherPeriods: 1, closing: '=' },
  credit: {
    opening: 1,
    bought: 1,
    commission: -1,
    voidCommission: -1,
    refunded: 1,
    forfeited: -1,
    otherPeriods: 1,
    closing: '=',
  },
  creditValue: { opening: 1, paid: 1, creditCost: -1, otherPeriods: 1, closing: '=' },
  till: {
    opening: 1,
    ...TILL_FLOWS,
    shortages: -1,
    surpluses: 1,
    betweenShifts: 1,
    closing: '=',
  },
  tax: { taxWithheld: 1, taxOwed: 1, total: '=' },
} as const satisfies Record<string, Sum>;

/** The sums of a reseller's statement. */
export const TRADE_SUMS = {
  margin: { received: 1, costOfSold: -1, costOfRefunds: -1, margin: '=' },
  credit: { opening: 1, bought: 1, sold: -1, refunded: -1, commission: -1, closing: '=' },
  creditValue: { opening: 1, paid: 1, creditCost: -1, closing: '=' },
} as const satisfies Record<string, Sum>;

/** Null is a figure that is not known, since some credit has no price. */
export type Amount = number | null;

export type SumLines<Lines extends Sum> = Record<keyof Lines, Amount>;
export type SumsOf<Sums extends Record<string, Sum>> = {
  [Name in keyof Sums]: SumLines<Sums[Name]>;
};
type Terms<Lines extends Sum> = {
  [Line in keyof Lines as Lines[Line] extends '=' ? never : Line]: Amount;
};

/** What a sum's lines come to, in santim. One unknown line makes it unknown. */
export function resultOf<Lines extends Sum>(lines: Lines, terms: Terms<Lines>): Amount {
  let result = 0;
  for (const [line, sign] of Object.entries(lines)) {
    if (sign === '=') continue;
    const amount = (terms as Record<string, Amount>)[line] ?? null;
    if (amount === null) return null;
    result += sign * amount;
  }
  return result;
}

/** In Birr. One unknown amount makes the total unknown. */
export function addAmounts(amounts: readonly Amount[]): Amount {
  return amounts.every((each) => each !== null) ? toBirr(sum(amounts.map(fromBirr))) : null;
}

/** Each compares two figures that are kept apart, and must be equal. */
export const STATEMENT_CHECKS = ['games', 'credit', 'jackpot', 'till', 'trade'] as const;
export type StatementCheck = (typeof STATEMENT_CHECKS)[number];
