import assert from 'node:assert/strict';
import { failedChecks, inSantim, postJournal } from '../support/journal';
import { dayOf, sumOf, total } from './hall-model';

const DAY_MS = 86_400_000;
/** Shorter than a month, so that outages and voids often cross from one statement to the next. */
const DAYS_A_STATEMENT = 4;

/** Every statement from one time to another. Each must reconcile, and open as the last one closed. */
async function readStatements(get, path, from: number, to: number) {
  const statements = [];
  for (let first = from; dayOf(new Date(first)) <= dayOf(new Date(to));) {
    const startDate = dayOf(new Date(first));
    first += DAYS_A_STATEMENT * DAY_MS;
    const endDate = dayOf(new Date(first - DAY_MS));
    const statement = await get(`${path}?startDate=${startDate}&endDate=${endDate}`);
    assert.deepEqual(failedChecks(statement), [], startDate);
    for (const [name, { closing }] of Object.entries(statements.at(-1)?.sums ?? {}))
      assert.equal(statement.sums[name].opening, closing, `${startDate}: ${name}`);
    statements.push({ ...statement, ...postJournal(statement.journal), startDate, endDate });
  }
  return statements;
}

/** `till` has what the drawer gained, and what it lost to expenses and shortages. */
export async function checkHallStatements({ get, model, till, since, now, counts }) {
  const statements = await readStatements(get, '/admin/statement', since, now);
  for (const { sums, profit, startDate, endDate, laterChanges, earlierChanges } of statements) {
    const isInPeriod = (day) => day >= startDate && day <= endDate;
    const games = model.games.filter(({ day }) => isInPeriod(day));
    const { hallShare, creditCost, expenses, shortages, taxOwed, earned } = sums.earnings;
    assert.deepEqual(
      [hallShare, taxOwed, sums.tax.taxWithheld].map(inSantim),
      ['hallShare', 'taxOwed', 'taxWithheld'].map((figure) => sumOf(games, figure)),
    );
    // The server rounds at each purchase, at both ends, and for each game that crosses an end.
    const crossing = total([...laterChanges, ...earlierChanges], (each) => Math.abs(each.games));
    const rounding = (model.credit.purchases + crossing) / 2 + 1;
    const cost = model.credit.costOf(isInPeriod);
    assert.ok(Math.abs(inSantim(creditCost) - cost) <= rounding, `${creditCost} is not ${cost}`);
    const costs = total([creditCost, expenses, shortages, taxOwed], inSantim);
    assert.deepEqual([inSantim(earned), profit], [inSantim(hallShare) - costs, inSantim(earned)]);
    counts.laterChanges += laterChanges.length;
  }

  const overAll = (amountOf) => total(statements, amountOf);
  assert.deepEqual(till, {
    gain: overAll(({ balances }) => balances.till ?? 0),
    expenses: overAll(({ sums }) => inSantim(sums.earnings.expenses)),
    shortages: overAll(({ sums }) => inSantim(sums.earnings.shortages)),
  });
  const { credit, creditValue, jackpot } = statements.at(-1).sums;
  assert.deepEqual([credit.closing, jackpot.closing].map(inSantim), [
    model.credit.held,
    model.pool,
  ]);
  assert.equal(
    overAll(({ balances }) => balances.credit ?? 0),
    inSantim(creditValue.closing),
  );
  assert.equal(
    inSantim((await get('/admin/earnings')).earnings.earned),
    overAll(({ profit }) => profit),
  );
}

/** The reseller bought once, at `price` for each santim. What it no longer holds has gone to its halls. */
export async function checkTradeStatements({ get, reseller, since, now }) {
  const { bought, price, received, wallet } = reseller;
  const statements = await readStatements(get, '/admin/network/statement', since, now);
  for (const { sums, halls, profit } of statements) {
    const byHall = total(halls, ({ margin }) => inSantim(margin));
    assert.deepEqual([byHall, profit], [inSantim(sums.margin.margin), byHall]);
  }
  const margin = total(statements, ({ profit }) => profit);
  assert.ok(Math.abs(margin - (received - (bought - wallet) * price)) <= 0.5, `margin ${margin}`);
  assert.equal(inSantim(statements.at(-1).sums.credit.closing), wallet);
}
