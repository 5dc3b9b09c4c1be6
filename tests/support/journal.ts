import assert from 'node:assert/strict';

const INCOME_ACCOUNTS =
  'stakes sales prizes bonuses freeGames jackpotCost creditCost expenses shortages taxCost'.split(
    ' ',
  );

export const inSantim = (birr) => Math.round(birr * 100);

/** Each account's balance in santim, after checking that every entry sums to zero. */
export function postJournal(journal) {
  const balances = {};
  assert.equal(new Set(journal.map(({ id }) => id)).size, journal.length, 'An id is used twice');
  for (const { id, lines } of journal) {
    let sum = 0;
    for (const { account, amount } of lines) {
      balances[account] = (balances[account] ?? 0) + inSantim(amount);
      sum += inSantim(amount);
    }
    assert.equal(sum, 0, `The entry ${id} does not balance`);
  }
  const profit = INCOME_ACCOUNTS.reduce((sum, account) => sum - (balances[account] ?? 0), 0);
  return { balances, profit };
}

export const failedChecks = ({ checks }) => checks.filter((each) => each.stated !== each.expected);
