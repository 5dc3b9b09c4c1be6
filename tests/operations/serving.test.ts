import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { readdirSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { auditBooks } from '@bingo-hall/mock-server/features/books/audit-books';
import { ENDPOINTS } from '@bingo-hall/shared/contract';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { TEST_POSTGRES_URL } from '../support/postgres';
import { Viewer } from '../support/room';
import { PASSCODE, PASSWORD, ServerProcess, SUPER_PASSWORD } from '../support/server-process';
import { startBody, startTestApi } from '../support/test-api';

const lines: string[] = [];
const api = await startTestApi({
  log: { level: 'debug', stream: { write: (line) => lines.push(line) } },
});
const hall = await api.newHall(1_000_000);

describe('the log', () => {
  it('has a line of JSON for each request, and no secret even when a query fails', async () => {
    const gate = await hall.gate('settings');
    await hall.send('GET', `/card/7?token=${hall.token}`);
    await api.as().send('POST', '/admin/login', `{"password": "${PASSWORD}"`);
    const { password_hash } = await api.db
      .selectFrom('accounts')
      .selectAll()
      .where('id', '=', hall.id)
      .executeTakeFirst();
    await sql`create unique index breaks_sign_in on accounts (last_login_at, role)`.execute(api.db);
    await expect(api.newHall()).rejects.toThrow('500 The server met an unexpected error.');
    await sql`drop index breaks_sign_in`.execute(api.db);

    const entries = lines.map((line) => JSON.parse(line));
    expect(entries).toContainEqual(
      expect.objectContaining({
        req: { method: 'GET', route: '/api/card/:paletteNumber', address: '127.0.0.1' },
        status: 200,
      }),
    );
    expect(Object.keys(entries.find(({ level }) => level === 'error').err)).toEqual([
      'type',
      'code',
      'message',
      'stack',
    ]);
    for (const secret of [
      hall.token,
      gate.token,
      PASSWORD,
      PASSCODE,
      SUPER_PASSWORD,
      password_hash,
    ]) {
      expect(lines.join()).not.toContain(secret);
    }
  });
});

describe.skipIf(TEST_POSTGRES_URL)('a server', () => {
  it('says that its disk is full, logs it once, loses nothing, and goes on when there is room', async () => {
    await sql`pragma max_page_count = 1`.execute(api.db);
    let wallet = await hall.wallet();
    let answer;
    while ((answer = await hall.send('POST', '/game/start', startBody())).status === 200)
      wallet -= 40;
    expect(answer).toMatchObject({
      status: 503,
      headers: { 'retry-after': '2' },
      body: { message: expect.stringContaining('The disk is full') },
    });
    expect((await hall.send('POST', '/game/start', startBody())).status).toBe(503);
    expect(lines.filter((line) => line.includes('The disk is full'))).toHaveLength(1);

    await sql`pragma max_page_count = 100000`.execute(api.db);
    await hall.start();
    expect(await hall.wallet()).toBe(wallet - 40);
    expect(await auditBooks(api.db)).toEqual([]);
  });

  it('describes every route, with its right and its schemas', async () => {
    const server = await new ServerProcess({ BINGO_API_KEY: 'page-key' }).start();
    onTestFinished(() => server.dispose());
    const { paths, servers } = await (await fetch(`${server.url}/docs/json`)).json();
    expect(servers.map(({ url }) => url)).toEqual(['/api', '/v2/api']);
    for (const [operationId, { method, path, right }] of Object.entries(ENDPOINTS)) {
      expect(paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()]).toMatchObject({
        operationId,
        tags: [right],
      });
    }
    const start = paths['/game/start'].post;
    expect(start.security).toEqual([{ apiKey: [], token: [] }]);
    expect(start.description).toContain('operator, super');
    expect(start.requestBody.content['application/json'].schema.properties).toHaveProperty(
      'cardPaletteNumbers',
    );
    for (const path of ['/health', '/ready', '/v2/api/ready']) {
      expect((await fetch(server.url + path)).status, path).toBe(200);
    }
  });

  it.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGHUP'] as const)(
    'finishes a request in flight after %s, and closes its streams and files',
    async (signal) => {
      const server = await new ServerProcess().start();
      onTestFinished(() => server.dispose());
      const { token, api, username } = await server.newHall();
      const body = { feature: 'settings' as const, username, passcode: PASSCODE };
      const owner = await api.call('gate', { body });
      const { code } = await api.call('openRoom', { token: owner.token, body: {} });
      const viewer = new Viewer(`${server.url}/api/hall/${code}/live`);
      expect((await viewer.opened).status).toBe(200);
      const unused = connect(Number(new URL(server.url).port), '127.0.0.1');
      const headers = {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        expect: '100-continue',
      };
      const start = request(`${server.url}/api/game/start`, { method: 'POST', headers });
      await once(start, 'continue');

      const stopped = server.stop(signal);
      await once(unused.resume(), 'close');
      process.kill(server.pid, signal);
      const [answer] = await once(start.end(JSON.stringify(startBody())), 'response');
      expect(await json(answer)).toHaveProperty('gameId');
      expect(await stopped).toBe(0);
      expect(viewer.isClosed).toBe(true);
      expect(readdirSync(server.dataDir).filter((name) => name.endsWith('-wal'))).toEqual([]);
    },
  );
});
