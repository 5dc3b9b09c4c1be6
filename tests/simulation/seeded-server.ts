import { createHash } from 'node:crypto';
import { buildApp } from '@bingo-hall/mock-server/app';
import { migrate } from '@bingo-hall/mock-server/db/migrate';
import { openPostgres } from '@bingo-hall/mock-server/db/postgres';
import { openSqlite } from '@bingo-hall/mock-server/db/sqlite';
import type { Db } from '@bingo-hall/mock-server/db/tables';
import { auditBooks } from '@bingo-hall/mock-server/features/books/audit-books';
import {
  createFirstAccounts,
  makeFirstSecrets,
} from '@bingo-hall/mock-server/features/first-start/first-accounts';
import type { Random } from '@bingo-hall/mock-server/plumbing/crypto/random';
import { seededRandom } from '@bingo-hall/shared/draw';
import { newDatabase } from '../support/postgres';
import { SUPER_PASSWORD } from '../support/server-process';
import type { Chance, HttpRequest } from './bad-network';

/** 21:00 in Addis Ababa, so that a run crosses midnight. */
const START = new Date('2026-03-10T18:00:00Z');
/** About as many as a start makes. A shorter write is often done before the kill comes. */
const MOST_STATEMENTS = 24;

function randomFrom(seed: number): Random {
  const below = seededRandom(createHash('sha256').update(`server ${seed}`).digest());
  const digits = (length: number) => Array.from({ length }, () => below(16).toString(16)).join('');
  return {
    below,
    hex: () => digits(64),
    id: () => `${digits(8)}-${digits(4)}-4${digits(3)}-8${digits(3)}-${digits(12)}`,
  };
}

/** Calls `check` before each statement of `db`, those of its transactions included. */
function beforeEachStatement(db: Db, check: (statement) => void) {
  const executor = db.getExecutor();
  const provide = executor.provideConnection.bind(executor);
  executor.provideConnection = (work) =>
    provide((connection) =>
      work({
        streamQuery: connection.streamQuery.bind(connection),
        async executeQuery(statement) {
          check(statement);
          return connection.executeQuery(statement);
        },
      }),
    );
}

async function rowsOf(db: Db): Promise<string[]> {
  const rows = [];
  for (const { name } of await db.introspection.getTables()) {
    if (name.startsWith('kysely_')) continue;
    for (const row of await db.selectFrom(name).selectAll().execute()) {
      // Argon2 salts its own hashes, and nothing depends on the salt.
      rows.push(name + JSON.stringify(row).replace(/\$argon2[^"]*/g, ''));
    }
  }
  return rows.sort();
}

/** The real server in this process. Its clock, its randomness and its faults follow from a seed. */
export async function startSeededServer(seed: number, chance: Chance, postgresUrl?: string) {
  const random = randomFrom(seed);
  const open = async () =>
    postgresUrl ? openPostgres((await newDatabase(postgresUrl)).url) : openSqlite(':memory:');
  const databases = { 1: await open(), 2: await open() };
  const both = Object.values(databases);
  let now = START;
  let statementsToLive = Infinity;
  const delayed: HttpRequest[] = [];

  for (const db of both) {
    await migrate(db);
    await createFirstAccounts(db, makeFirstSecrets({ superPassword: SUPER_PASSWORD }), now, random);
    beforeEachStatement(db, ({ sql, query }) => {
      // A database rolls back the transaction of a client that has died.
      if (sql === 'rollback') return;
      // Reads are not counted, since a cache that outlives a run saves some of them.
      if (query.kind !== 'SelectQueryNode') statementsToLive--;
      if (statementsToLive < 0) throw new Error('The server is dead');
    });
  }

  const boot = () => buildApp({ databases, clock: () => now, random, log: { level: 'silent' } });
  let app = await boot();

  async function deliver({ path, ...request }: HttpRequest) {
    const response = await app.inject({ ...request, url: path });
    return { status: response.statusCode, body: response.json() };
  }

  return {
    deliver,

    /** Either the answer is lost, or the request itself is held up until the next step. */
    async lose(request: HttpRequest, mayLinger: boolean) {
      if (!mayLinger || chance.below(2) === 0) return deliver(request);
      delayed.push(request);
      return undefined;
    },

    /** The server dies before one of the request's writes, or after them all, and starts again. */
    async killDuring(request: HttpRequest) {
      statementsToLive = chance.below(MOST_STATEMENTS);
      await deliver(request);
      await app.close();
      statementsToLive = Infinity;
      app = await boot();
    },

    now: () => now.getTime(),

    async advance(ms: number) {
      now = new Date(now.getTime() + ms);
      for (const request of delayed.splice(0)) await deliver(request);
    },

    audit: async () => (await Promise.all(both.map((db) => auditBooks(db)))).flat(),

    /** A hash of every row of both databases. */
    async fingerprint() {
      const rows = await Promise.all(both.map(rowsOf));
      return createHash('sha256').update(JSON.stringify(rows)).digest('hex');
    },

    async dispose() {
      await app.close();
      await Promise.all(both.map((db) => db.destroy()));
    },
  };
}
