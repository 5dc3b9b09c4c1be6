// The least that could take a caller's traffic: a read for each GET, and a durable write for each POST.
import { openPostgres } from '@bingo-hall/mock-server/db/postgres';
import { openSqlite } from '@bingo-hall/mock-server/db/sqlite';
import Fastify from 'fastify';
import { CompiledQuery } from 'kysely';

const [place] = process.argv.slice(2);
const isPostgres = place.startsWith('postgres');
const db = isPostgres ? openPostgres(place) : openSqlite(place);
const run = (text: string, ...values: string[]) =>
  db.executeQuery(CompiledQuery.raw(isPostgres ? text.replace('?', '$1') : text, values));
await run('create table bodies (body text)');

const app = Fastify()
  .get('/*', () => run('select 1 from bodies where body <> ? limit 1', '').then(() => ({})))
  .post('/*', async ({ body }) => {
    await run('insert into bodies values (?)', JSON.stringify(body));
    return { createdAt: new Date() };
  });
process.send(await app.listen({ host: '127.0.0.1', port: 0 }));
