import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { CLI, ServerProcess } from '../support/server-process';

it('fills a folder of its own, once, even after an interrupted try', async () => {
  const server = new ServerProcess();
  onTestFinished(async () => {
    await server.dispose();
    rmSync(`${server.dataDir}-demo`, { recursive: true, force: true });
  });
  const env = { BINGO_DATA_DIR: server.dataDir, PORT: '0' };
  const interrupted = spawn(process.execPath, [CLI, 'demo'], { env });
  await once(interrupted.stdout, 'data');
  interrupted.kill('SIGKILL');
  await once(interrupted, 'close');

  await server.start('demo', '--days', '3');
  expect(server.output).toContain('100%');
  expect(readdirSync(server.dataDir)).toEqual([]);
  expect(await (await fetch(server.url)).text()).toMatch(
    /"hasAnnouncement":true,"match":"127.0.0.1"/,
  );

  const halls = [...server.output.matchAll(/username: (\S+) +password: (\S+) +\(Cartella (\d)/g)];
  expect(new Set(halls.map((hall) => hall[3]))).toEqual(new Set(['1', '2']));
  const [, pin] = /PIN: (\d+)/.exec(server.output);
  const people = [
    ...server.output.matchAll(/(?:Owner|Accountant) +username: (\S+) +password: (\S+)/g),
  ];
  expect(people).toHaveLength(2);
  await server.kill();
  await server.start('demo');
  expect(server.output).not.toMatch(/password|%/);

  for (const [, username, password, deployment] of halls) {
    const { api } = await server.signIn(username, password, deployment);
    const { days, total } = await api.call('dailyTotals', { query: {} });
    expect(days.length).toBeGreaterThanOrEqual(3);
    for (const mark of ['open', 'unclaimed', 'redraw'])
      expect(total.marks[mark]).toBeGreaterThan(0);
    const statement = await api.call('walletStatement', { query: {} });
    expect(statement.pricePaid).toBeGreaterThan(0);
    expect(statement.commission + (statement.reserve?.commission ?? 0)).toBeCloseTo(
      total.commission,
    );
    const silences = (await api.call('reserves', { query: {} })).flatMap((each) => each.silences);
    expect(silences.map(({ games }) => games).filter(Boolean)).toEqual(
      username === 'demo-zebra' ? [6] : [],
    );
    const [latest] = (await api.call('myGames', { query: {} })).games;
    expect(Date.parse(latest.createdAt)).toBeLessThan(Date.now());
    const params = { id: latest.cashier.id };
    expect(await api.call('signInCashier', { params, body: { pin } })).toHaveProperty('token');
  }

  for (const [, username, password] of people) {
    const ownHalls = [];
    for (const deployment of ['1', '2']) {
      const { api } = await server.signIn(username, password, deployment);
      ownHalls.push(...(await api.call('ownHalls')));
    }
    expect(ownHalls.map(({ notices }) => notices[0].kind)).toEqual(Array(3).fill('shortage'));
  }
});

it.each([
  [['demo', '--days', '0'], '--days must be a whole number'],
  [['--days', '3'], '--days is only for'],
  [['dmeo'], "no command 'dmeo'"],
])('refuses %j', (args, message) => {
  const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
