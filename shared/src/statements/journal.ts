/** Each account's code. 1 begins an asset, 2 a debt, 3 the owner's own, 4 an income and 5 a cost. */
export const JOURNAL_ACCOUNTS = {
  till: 1000,
  credit: 1200,
  jackpot: 2000,
  unpaidPrizes: 2100,
  taxWithheld: 2200,
  taxOwed: 2210,
  voidsAndRefunds: 2800,
  surpluses: 2900,
  owner: 3000,
  stakes: 4000,
  sales: 4100,
  prizes: 5000,
  bonuses: 5010,
  freeGames: 5020,
  jackpotCost: 5030,
  creditCost: 5100,
  expenses: 5200,
  shortages: 5300,
  taxCost: 5400,
} as const;
export type JournalAccount = keyof typeof JOURNAL_ACCOUNTS;
export const JOURNAL_ACCOUNT_NAMES = Object.keys(JOURNAL_ACCOUNTS) as JournalAccount[];

export const JOURNAL_ENTRY_KINDS = [
  'games',
  'void',
  'laterVoid',
  'laterGames',
  'laterEnd',
  'purchase',
  'sale',
  'creditUsed',
  'expense',
  'refund',
  'added',
  'collected',
  'opening',
  'count',
] as const;
export type JournalEntryKind = (typeof JOURNAL_ENTRY_KINDS)[number];
