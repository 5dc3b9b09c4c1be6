import { sql, type RawBuilder } from 'kysely';
import type { Trx } from '../../db/tables';
import { GAME_COMMISSIONS } from '../../domain/games/queries';
import { differs, MAX_FINDINGS } from './check';

/** Rows of `owner_id`, `what` and `amount`. */
type Figures = RawBuilder<unknown>;

/** Adds both sides up by owner and `what`, in the database. A figure that one side lacks is 0. */
async function compare(trx: Trx, stored: Figures, expected: Figures): Promise<string[]> {
  const { rows } = await sql<{ owner: string; what: string; stored: number; expected: number }>`
    select coalesce(username, owner_id) as owner, what, stored, expected
    from (
      select owner_id, what, sum(stored) as stored, sum(expected) as expected
      from (
        select owner_id, what, amount as stored, 0 as expected from (${stored}) as one
        union all select owner_id, what, 0, amount from (${expected}) as other
      ) as sides
      group by owner_id, what
      having sum(stored) <> sum(expected)
      limit ${MAX_FINDINGS}
    ) as wrong left join accounts on accounts.id = owner_id`.execute(trx);
  return rows.map((row) => differs(`${row.owner}: ${row.what}`, row.stored, row.expected));
}

export function balances(trx: Trx): Promise<string[]> {
  const figures = (accounts: Figures): Figures => sql`
    select owner_id, 'the balance of ' || purpose as what, balance as amount from ${accounts}
    union all select owner_id, 'the count of entries in ' || purpose, entries from ${accounts}`;
  const sums = sql`(select owner_id, purpose, sum(amount) as balance, count(*) as entries
    from ledger_entries group by owner_id, purpose) as sums`;
  return compare(trx, figures(sql`ledger_accounts`), figures(sums));
}

/** An account's entries are numbered from 1 with no gap, and each carries the sum so far. */
export async function positions(trx: Trx): Promise<string[]> {
  const { rows } = await sql<
    Record<'username' | 'purpose', string> &
      Record<'position' | 'place' | 'balance_after' | 'so_far', number>
  >`select username, purpose, position, place, balance_after, so_far
    from (
      select owner_id, purpose, position, balance_after,
        row_number() over account as place, sum(amount) over account as so_far
      from ledger_entries
      window account as (partition by owner_id, purpose order by position rows unbounded preceding)
    ) as entries left join accounts on accounts.id = owner_id
    where position <> place or balance_after <> so_far
    limit ${MAX_FINDINGS}`.execute(trx);
  return rows.map(({ username, purpose, position, place, balance_after, so_far }) => {
    const entry = `entry ${place} of ${purpose}`;
    return position === place
      ? differs(`${username}: the balance after ${entry}`, balance_after, so_far)
      : differs(`${username}: the position of ${entry}`, position, place);
  });
}

export async function transfers(trx: Trx): Promise<string[]> {
  const { rows } = await sql<{ transfer_id: string; entries: number; total: number }>`
    select transfer_id, count(*) as entries, sum(amount) as total from ledger_entries
    group by transfer_id having count(*) <> 2 or sum(amount) <> 0
    limit ${MAX_FINDINGS}`.execute(trx);
  return rows.map(({ transfer_id: id, entries, total }) =>
    entries === 2
      ? differs(`the sum of transfer ${id}`, total, 0)
      : differs(`the count of entries in transfer ${id}`, entries, 2),
  );
}

/** The list of credit that changed hands says what the ledger says, of both parties. */
export function transactions(trx: Trx): Promise<string[]> {
  const what = (kind: string, id: string, amount: string): Figures =>
    sql.raw(
      `case when ${amount} < 0 then 'the debit' else 'the credit' end
      || ' listed for ' || ${kind} || ' ' || ${id} as what, abs(${amount}) as amount`,
    );
  return compare(
    trx,
    sql`select to_id as owner_id, ${what('kind', 'id', 'amount')} from transactions
      union all select from_id, ${what('kind', 'id', '-amount')} from transactions`,
    sql`select owner_id, ${what('reason', 'transfer_id', 'amount')} from ledger_entries
      where reason in ('issue', 'top-up', 'reversal')`,
  );
}

/** Each game took its commission from its hall's wallet or reserve once. Only a void one got it back. */
export function commissions(trx: Trx): Promise<string[]> {
  const what = (reason: string, gameId: string): Figures =>
    sql.raw(`'the ' || ${reason} || ' in the ledger for game ' || ${gameId} as what`);
  return compare(
    trx,
    sql`select owner_id, ${what('reason', "coalesce(game_id, '?')")}, abs(amount) as amount
      from ledger_entries where purpose in ('wallet', 'reserve')
        and (reason = 'commission' and amount < 0 or reason = 'refund' and amount > 0)`,
    sql`select hall_id as owner_id, ${what("'commission'", 'id')}, commission as amount
      from ${GAME_COMMISSIONS}
      union all
      select hall_id, ${what("'refund'", 'id')}, commission
      from ${GAME_COMMISSIONS} where status = 'void'`,
  );
}

/** A hall's reserve holds what its active one was given, less the games that it has paid for. */
export function reserves(trx: Trx): Promise<string[]> {
  const what = sql`'the balance of the reserve' as what`;
  return compare(
    trx,
    sql`select owner_id, ${what}, balance as amount from ledger_accounts where purpose = 'reserve'`,
    sql`select hall_id as owner_id, ${what}, funded - coalesce(closed_with, 0) as amount from reserves
      union all select hall_id, ${what}, -commission from offline_games`,
  );
}
