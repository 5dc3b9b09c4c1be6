import { sql, type Kysely } from 'kysely';
import type { OnProgress } from '../copy-tables';
import { groupBy } from '../group-by';
import { keyDigest, shortFingerprint } from '../key-digests';
import { packEvents, type StoredEvent } from '../packed-events';
import { key, required, zeroAtFirst } from './columns';

const ROWS_AT_ONCE = 500;

interface OldEvent extends Pick<StoredEvent, 'type' | 'calls' | 'card' | 'cashier_id'> {
  game_id: string;
  position: number;
  caller_position: number | null;
  happened_at: string;
  received_at: string;
}

interface Answered {
  fingerprint: string;
  answer: string;
  running_minute: number;
}

type Db = Kysely<{
  games: { id: string };
  game_events: OldEvent;
  game_records: { game_id: string; events: string };
  idempotency_keys: Answered & { account_id: string; key: string };
  write_keys: Answered & { digest: string };
}>;

function storedEventOf(old: OldEvent): StoredEvent {
  const happenedAt = Date.parse(old.happened_at);
  const receivedAt = Date.parse(old.received_at);
  return { ...old, isFromCaller: old.caller_position !== null, happenedAt, receivedAt };
}

/** Yields how many games each step has done. */
async function* packGames(db: Db): AsyncGenerator<number> {
  for (let after = ''; ;) {
    const games = await db
      .selectFrom('games')
      .select('id')
      .where('id', '>', after)
      .orderBy('id')
      .limit(ROWS_AT_ONCE)
      .execute();
    const last = games.at(-1);
    if (!last) return;
    const events = await db
      .selectFrom('game_events')
      .selectAll()
      .where('game_id', '>', after)
      .where('game_id', '<=', last.id)
      .orderBy('game_id')
      .orderBy('position')
      .execute();
    const records = groupBy(events, ({ game_id }) => game_id).map(([game_id, ofGame]) => ({
      game_id,
      events: packEvents(ofGame.map(storedEventOf)),
    }));
    if (records.length > 0) await db.insertInto('game_records').values(records).execute();
    after = last.id;
    yield games.length;
  }
}

/** Each keeps its whole answer. Yields how many keys each step has done. */
async function* digestKeys(db: Db): AsyncGenerator<number> {
  for (let after = { account_id: '', key: '' }; ;) {
    const keys = await db
      .selectFrom('idempotency_keys')
      .selectAll()
      .where(sql<boolean>`(account_id, key) > (${after.account_id}, ${after.key})`)
      .orderBy('account_id')
      .orderBy('key')
      .limit(ROWS_AT_ONCE)
      .execute();
    const last = keys.at(-1);
    if (!last) return;
    const rows = keys.map((old) => ({
      digest: keyDigest(old.account_id, old.key),
      fingerprint: shortFingerprint(old.fingerprint),
      answer: old.answer,
      running_minute: old.running_minute,
    }));
    await db.insertInto('write_keys').values(rows).execute();
    after = last;
    yield keys.length;
  }
}

export async function up(db: Db, onProgress: OnProgress): Promise<void> {
  await db.schema
    .createTable('game_records')
    .addColumn('game_id', 'text', (column) => key(column).references('games.id'))
    .addColumn('events', 'text', required)
    .execute();
  await db.schema
    .createTable('write_keys')
    .addColumn('digest', 'text', key)
    .addColumn('fingerprint', 'text', required)
    .addColumn('answer', 'text', required)
    .addColumn('running_minute', 'integer', zeroAtFirst)
    .execute();

  const { rows } = await sql<{ total: number }>`select
    (select count(*) from games) + (select count(*) from idempotency_keys) as total`.execute(db);
  let done = 0;
  for (const steps of [packGames(db), digestKeys(db)]) {
    for await (const count of steps) onProgress((done += count), rows[0]?.total ?? 0);
  }

  await db.schema.dropTable('game_events').execute();
  await db.schema.dropTable('idempotency_keys').execute();
  await db.schema
    .createIndex('write_keys_by_age')
    .on('write_keys')
    .column('running_minute')
    .execute();
}
