import { addisDay, type DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { minus, sum, type Santim } from '@bingo-hall/shared/money';
import { sql, type RawBuilder } from 'kysely';
import { groupBy } from '../../db/group-by';
import type { Db } from '../../db/tables';
import { dayBounds, instantBounds } from '../../plumbing/http/lists';
import { priceKnownTo } from './entered-prices';
import { IS_NOT_COMMISSION } from './periods';

export type LineKind = AnswerOf<'walletStatement'>['lines'][number]['line'];

export interface Movement {
  readonly id: string;
  readonly line: LineKind;
  readonly date: string;
  readonly amount: Santim;
  readonly pricePaid?: Santim;
  readonly games?: number;
  readonly counterparty?: string;
  /** It is credit that this wallet gave to another, or the reversal of that. */
  readonly isGiven?: boolean;
}

/** A wallet at one moment: its balance, and how many entries it has had. */
interface WalletState {
  readonly balance: Santim;
  readonly entries: number;
}

type Entry = Movement & { readonly before: WalletState };
type Commission = Movement & { readonly games: number };

/**
 * In the order they happened. A day's commission is one line, split wherever something else moved
 * the wallet, so that the balance on a top-up's line is the one on its receipt.
 */
export async function movementsIn(
  db: Db,
  ownerId: string,
  range: Partial<DayRange>,
  opening: WalletState,
  readerId = ownerId,
): Promise<Movement[]> {
  const all = await entriesIn(db, ownerId, range, readerId);
  const entries = new Map(groupBy(all, ({ date }) => date));
  const commissions = new Map(
    (await commissionIn(db, ownerId, range)).map((day) => [day.date, day]),
  );

  const movements: Movement[] = [];
  let wallet = opening;
  function add(movement: Movement): void {
    movements.push(movement);
    const balance = sum([wallet.balance, movement.amount]);
    wallet = { balance, entries: wallet.entries + (movement.games ?? 1) };
  }

  for (const day of [...new Set([...entries.keys(), ...commissions.keys()])].sort()) {
    let left = commissions.get(day);
    for (const { before, ...entry } of entries.get(day) ?? []) {
      // Only commission entries were left out of the query, so they make up any gap in positions.
      const games = before.entries - wallet.entries;
      const amount = minus(before.balance, wallet.balance);
      // After a wrong clock, some of those games may belong to another day.
      if (left && games > 0 && games < left.games && amount < 0 && amount > left.amount) {
        add({ ...left, id: `${day}-${before.entries}`, games, amount });
        left = { ...left, games: left.games - games, amount: minus(left.amount, amount) };
      } else if (left && games >= left.games) {
        add(left);
        left = undefined;
      }
      add(entry);
    }
    if (left) add(left);
  }
  return movements;
}

async function entriesIn(
  db: Db,
  ownerId: string,
  range: Partial<DayRange>,
  readerId: string,
): Promise<Entry[]> {
  const entries = await db
    .selectFrom('ledger_entries')
    .leftJoin('transactions', 'transactions.id', 'transfer_id')
    .selectAll('ledger_entries')
    .select(['to_id', counterpartyOf(ownerId).as('counterparty')])
    .select(priceKnownTo(readerId).as('price'))
    .where('owner_id', '=', ownerId)
    .where('purpose', '=', 'wallet')
    .where(IS_NOT_COMMISSION)
    .where((eb) => eb.between('ledger_entries.created_at', ...instantBounds(range)))
    .orderBy('position')
    .execute();
  return entries.map((entry) => ({
    id: `${entry.transfer_id}${entry.reason === 'refund' && entry.amount < 0 ? '-paid' : ''}`,
    line: entry.reason as LineKind,
    date: addisDay(new Date(entry.created_at)),
    amount: entry.amount,
    pricePaid: entry.price ?? undefined,
    counterparty: entry.counterparty ?? undefined,
    isGiven: entry.to_id !== null && entry.to_id !== ownerId,
    before: { balance: minus(entry.balance_after, entry.amount), entries: entry.position - 1 },
  }));
}

/** The other party to a transaction or, for a refund, the other wallet in its game's entries. */
function counterpartyOf(ownerId: string): RawBuilder<string | null> {
  return sql`(select username from accounts where accounts.id = coalesce(
    nullif(transactions.to_id, ${ownerId}),
    nullif(transactions.from_id, ${ownerId}),
    (select other.owner_id from ledger_entries other
      where other.game_id = ledger_entries.game_id and other.reason = 'refund'
        and other.owner_id <> ${ownerId})))`;
}

/** One line for each day. */
async function commissionIn(
  db: Db,
  ownerId: string,
  range: Partial<DayRange>,
): Promise<Commission[]> {
  const days = await db
    .selectFrom('wallet_days')
    .select(['day', 'amount', 'entries'])
    .where('owner_id', '=', ownerId)
    .where('reason', '=', 'commission')
    .where((eb) => eb.between('day', ...dayBounds(range)))
    .execute();
  return days.map(({ day, amount, entries }) => ({
    id: day,
    line: 'commission',
    date: day,
    amount,
    games: entries,
  }));
}
