import { addisDay } from '@bingo-hall/shared/calendar';
import { sum } from '@bingo-hall/shared/money';
import { taxOn, taxOwedOn } from '@bingo-hall/shared/tax';
import { sql } from 'kysely';
import { MEASURES } from '../../db/measure-columns';
import type { Trx } from '../../db/tables';
import { measuresOf } from '../../domain/games/count-game';
import { allGamesOfHall, taxedGamesOfHall } from '../../domain/games/queries';
import { readJson } from '../../domain/games/stored-game';
import { differs, MAX_FINDINGS, type Check } from './check';

/** One account's figures, under the name of the row that holds them. */
class Totals<Name extends string> {
  private readonly rows = new Map<string, Record<'stored' | 'expected', number[]>>();
  private readonly names: readonly Name[];

  constructor(names: readonly Name[]) {
    this.names = names;
  }

  add(side: 'stored' | 'expected', row: string, figures: Record<Name, number>): void {
    const sides = this.rows.get(row) ?? { stored: [], expected: [] };
    sides[side] = this.names.map((name, index) => (sides[side][index] ?? 0) + figures[name]);
    this.rows.set(row, sides);
  }

  differences(): string[] {
    return [...this.rows].flatMap(([row, sides]) =>
      this.names.flatMap((name, index) => {
        const stored = sides.stored[index] ?? 0;
        const expected = sides.expected[index] ?? 0;
        return stored === expected ? [] : [differs(`${name} for ${row}`, stored, expected)];
      }),
    );
  }
}

/** One account at a time, so that memory does not grow with the network. */
function forEachAccount(check: (trx: Trx, id: string) => Promise<string[]>): Check {
  return async (trx, onShare) => {
    const accounts = await trx.selectFrom('accounts').select(['id', 'username']).execute();
    const findings: string[] = [];
    for (const [index, { id, username }] of accounts.entries()) {
      const found = (await check(trx, id)).slice(0, MAX_FINDINGS - findings.length);
      findings.push(...found.map((message) => `${username}: ${message}`));
      onShare((index + 1) / accounts.length);
    }
    return findings;
  };
}

export const walletDays = forEachAccount(async (trx, id) => {
  const totals = new Totals(['amount', 'entries']);
  const days = await trx.selectFrom('wallet_days').selectAll().where('owner_id', '=', id).execute();
  for (const row of days) totals.add('stored', `${row.reason} on ${row.day}`, row);

  // The two stores share no date functions, but a day in Addis Ababa is made of whole hours of UTC.
  const { rows } = await sql<{ hour: string; reason: string; amount: number; entries: number }>`
    select substr(created_at, 1, 13) as "hour", reason, sum(amount) as amount, count(*) as entries
    from ledger_entries where owner_id = ${id} and purpose = 'wallet' group by 1, 2`.execute(trx);
  for (const row of rows) {
    totals.add('expected', `${row.reason} on ${addisDay(new Date(`${row.hour}:00Z`))}`, row);
  }
  return totals.differences();
});

export const dailyTotals = forEachAccount(async (trx, id) => {
  const totals = new Totals(MEASURES);
  const days = await trx.selectFrom('daily_totals').selectAll().where('hall_id', '=', id).execute();
  for (const row of days) totals.add('stored', `${row.kind} games on ${row.day}`, row);

  for await (const games of allGamesOfHall(trx, id)) {
    for (const game of games) {
      totals.add('expected', `${game.kind} games on ${game.day}`, measuresOf(game));
    }
  }
  return totals.differences();
});

/** Each game's tax follows from its shares, its price and the taxes that it started under. */
export const gameTaxes = forEachAccount(async (trx, id) => {
  const findings: string[] = [];
  for await (const games of taxedGamesOfHall(trx, id)) {
    const totals = new Totals(['tax_withheld', 'tax_owed']);
    for (const game of games) {
      const taxes = readJson(game, 'taxes') ?? undefined;
      const withheld = readJson(game, 'winners').map(({ amount }) => taxOn(amount, taxes?.prize));
      totals.add('stored', `game ${game.number}`, game);
      totals.add('expected', `game ${game.number}`, {
        tax_withheld: sum(withheld),
        tax_owed: taxOwedOn(game, taxes),
      });
    }
    findings.push(...totals.differences());
  }
  return findings;
});
