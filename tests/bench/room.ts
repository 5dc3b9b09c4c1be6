import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SCREEN_LANGUAGES } from '@bingo-hall/shared/words';
import { CallerPage, cardsUpTo } from '../support/caller-page';
import { newDatabaseSettings, startPostgres } from '../support/postgres';
import { callEvent, Viewer } from '../support/room';
import { PASSCODE, ServerProcess, type TestHall } from '../support/server-process';
import { freshPage, gzipOnlyUrl, megabytesOf, p99, scriptKilobytes } from './bench';
import type { Figure, Rig } from './bench';
import { plainHttp } from './plain-http';

const HALLS = 20;
const VIEWERS_IN_A_HALL = 100;
const BALLS = 25;
const BALL_MS = 1000;

interface Room {
  readonly url: string;
  readonly call: (calls: number) => Promise<unknown>;
}

async function openRoom({ api, username }: TestHall): Promise<string> {
  const body = { feature: 'settings' as const, username, passcode: PASSCODE };
  const { token } = await api.call('gate', { body });
  return (await api.call('openRoom', { token, body: {} })).code;
}

/** Every hall calls in the same instant. A ball's time runs from its request to a viewer's reading it. */
async function delaysIn(rooms: Room[], processes: { pid?: number }[]) {
  const delays: number[] = [];
  const calledAt: number[] = [];
  const viewers = rooms.flatMap(({ url }) =>
    Array.from({ length: VIEWERS_IN_A_HALL }, () => {
      const viewer = new Viewer(url);
      let heard = 0;
      viewer.onMessage = () => {
        for (; heard < viewer.view.calledNumbers.length; heard++) {
          delays.push(performance.now() - calledAt[heard]);
        }
      };
      return viewer;
    }),
  );
  await Promise.all(viewers.map(({ opened }) => opened));
  let memory = 0;
  for (let calls = 1; calls <= BALLS; calls++) {
    calledAt.push(performance.now());
    await Promise.all([...rooms.map(({ call }) => call(calls)), sleep(BALL_MS)]);
    memory = Math.max(memory, ...(await Promise.all(processes.map(megabytesOf))));
  }
  for (const viewer of viewers) viewer.close();
  if (delays.length !== viewers.length * BALLS) throw new Error('A viewer missed a ball.');
  return { p99: p99(delays), memory };
}

async function onBareServer() {
  const child = fork(new URL('bare-stream-server.ts', import.meta.url));
  const site = `http://127.0.0.1:${(await once(child, 'message'))[0]}`;
  const client = plainHttp(`${site}/room`);
  const rooms = cardsUpTo(HALLS).map((hall) => ({
    url: `${site}/room/${hall}`,
    call: () => client.send('', 'POST', `/${hall}`, { calledNumbers: { append: ['B1'] } }),
  }));
  return delaysIn(rooms, [child]).finally(() => child.kill());
}

/** The halls play through the first server, and are watched through the last. */
async function onServers(servers: ServerProcess[]) {
  try {
    for (const server of servers) await server.start();
    const client = plainHttp(`${servers[0].url}/api`);
    const rooms = [];
    while (rooms.length < HALLS) {
      const hall = await servers[0].newHall();
      const url = `${servers.at(-1).url}/api/hall/${await openRoom(hall)}/live`;
      const body = { bettingAmount: 10, cardPaletteNumbers: cardsUpTo(100) };
      const game = await hall.api.call('startGame', { body });
      const call = (calls) =>
        client.send(hall.token, 'POST', `/game/${game.gameId}/events`, {
          from: calls - 1,
          events: [callEvent(game, calls)],
        });
      rooms.push({ url, call });
    }
    return await delaysIn(rooms, servers).finally(client.close);
  } finally {
    await Promise.all(servers.map((server) => server.dispose()));
  }
}

export async function roomViewers(): Promise<Figure[]> {
  const bare = await onBareServer();
  const postgres = await startPostgres({ isDurable: true });
  const settings = await newDatabaseSettings(postgres.url);
  const results = {
    SQLite: await onServers([new ServerProcess()]),
    'two processes on PostgreSQL': await onServers([
      new ServerProcess(settings),
      new ServerProcess(settings),
    ]).finally(postgres.dispose),
  };
  const baseline = (value) => ({ name: 'bare Node server', value });
  return Object.entries(results).flatMap(([store, result]) => [
    {
      ...{ name: `p99 of a ball to 2,000 viewers, ${store}`, unit: 'ms', limit: 250 },
      ...{ value: result.p99, baseline: baseline(bare.p99) },
    },
    {
      ...{ name: `A server's memory with 2,000 viewers, ${store}`, unit: 'MB', limit: 300 },
      ...{ value: result.memory, baseline: baseline(bare.memory) },
    },
  ]);
}

async function phoneScript(rig: Rig, code: string): Promise<Figure> {
  const sizes = [];
  for (const language of SCREEN_LANGUAGES) {
    const phone = await freshPage(rig);
    await phone.addInitScript(`localStorage.language = '${language}'`);
    await phone.goto(`${gzipOnlyUrl(rig)}/play/${code}`);
    await phone.locator('.add-cards').waitFor();
    sizes.push(await scriptKilobytes(phone));
    await phone.close();
  }
  const bare = await freshPage(rig);
  await bare.goto(rig.barePageUrl);
  const baseline = { name: 'bare Preact page', value: await scriptKilobytes(bare) };
  await bare.close();
  const name = "The phone page's script, in its largest language";
  return { name, unit: 'kB', value: Math.max(...sizes), limit: 30, baseline };
}

/** A real cashier sells 100 cards one at a time, so that each is a message, and plays to a win. */
async function phoneGame(rig: Rig, hall: TestHall, code: string): Promise<Figure> {
  const caller = new CallerPage(await freshPage(rig), hall);
  await caller.open('/dashboard');
  const phone = new Viewer(`${rig.server.url}/api/hall/${code}/live`);
  let asWholeViews = 0;
  phone.onMessage = () => void (asWholeViews += JSON.stringify(phone.view).length);
  for (const card of cardsUpTo(100)) {
    await caller.sell(String(card));
    while (phone.view?.sale?.cards.length !== card) await sleep(20);
  }
  const game = await caller.create();
  for (let calls = 1; calls <= BALLS; calls++) await caller.callUpTo(calls);
  await caller.check(game.winningCard);
  await caller.page.keyboard.press('Escape');
  await (game.winningCalls <= BALLS ? caller.endByKeys() : caller.endUnclaimed());
  while (!phone.view.sale) await sleep(20);
  phone.close();
  await caller.page.close();
  return {
    ...{ name: 'A sale of 100 cards and a game of 25 balls, to a phone', unit: 'kB', limit: 15 },
    value: phone.bytes() / 1000,
    baseline: { name: 'each message a whole view', value: asWholeViews / 1000 },
  };
}

export async function roomPhone(rig: Rig): Promise<Figure[]> {
  const hall = await rig.server.newHall();
  const code = await openRoom(hall);
  return [await phoneScript(rig, code), await phoneGame(rig, hall, code)];
}
