// The least that could store a game: one route, which writes the rows of a real start again.
import { randomUUID } from 'node:crypto';
import { DatabaseSync, enhance } from '@photostructure/sqlite';
import Fastify from 'fastify';

const db = enhance(new DatabaseSync(process.argv[2]));
db.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');

function repeater(table: string, where: string) {
  const rows = db.prepare(`select * from ${table} where ${where}`).all() as object[];
  const columns = Object.keys(rows[0]);
  const insert = db.prepare(
    `insert into ${table} values (${columns.map((name) => `@${name}`).join()})`,
  );
  return (changes: object) => rows.forEach((row) => insert.run({ ...row, ...changes }));
}

const { id, hall_id: hall } = db.prepare('select * from games').get() as Record<string, string>;
const add = {
  game: repeater('games', `id = '${id}'`),
  entries: repeater('ledger_entries', `game_id = '${id}'`),
  audit: repeater('audit_log', "action = 'start-game'"),
  key: repeater('write_keys', '1 = 1'),
};
const updates = [
  "update ledger_accounts set entries = entries + 1 where owner_id = ? and purpose in ('wallet', 'commission')",
  "update wallet_days set entries = entries + 1 where owner_id = ? and reason = 'commission'",
  'update daily_totals set games = games + 1 where hall_id = ?',
  'update halls set games_started = games_started + 1 where account_id = ?',
].map((statement) => db.prepare(statement));

let number = 10;
const start = db.transaction(() => {
  const gameId = randomUUID();
  const created_at = new Date().toISOString();
  add.game({ id: gameId, number: ++number, created_at, lineup_hash: gameId });
  add.entries({ game_id: gameId, transfer_id: randomUUID(), position: number, created_at });
  add.audit({ id: randomUUID(), created_at });
  add.key({ digest: randomUUID().slice(0, 22) });
  for (const update of updates) update.run(hall);
  return { gameId };
});

const app = Fastify().post('/api/game/start', () => start.immediate());
process.send(await app.listen({ host: '127.0.0.1', port: 0 }));
