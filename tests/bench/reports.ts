import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, addisDay } from '@bingo-hall/shared/calendar';
import { GAME_KINDS } from '@bingo-hall/shared/games';
import { GAME_MARKS, KIND_GROUPS } from '@bingo-hall/shared/reports';
import { PASSCODE, PASSWORD, ServerProcess } from '../support/server-process';
import { median, timed, type Figure } from './bench';
import { BIG_HALL, makeBigHall } from './big-hall';

const SMALL = 30_000;
const LARGE = 300_000;
const RUNS = 7;
const STARTS = 40;
const PAGE_ROWS = 1000;

type Hall = Awaited<ReturnType<typeof openHall>>;

async function openHall(server: ServerProcess, games: number) {
  await makeBigHall(server.dataDir, games);
  const { api, adminId } = await (await server.start()).signIn(BIG_HALL, PASSWORD);
  const stats = await api.call('stats');
  const statement = await api.call('walletStatement', { query: {} });
  if (stats.totalGames !== games || statement.closing !== stats.wallet) {
    throw new Error('The copied hall does not add up');
  }
  const gate = { feature: 'free-games', username: BIG_HALL, passcode: PASSCODE } as const;
  const { token } = await api.call('gate', { body: gate });
  const [{ gameId }] = (await api.call('myGames', { query: { page: '2' } })).games;

  async function get(path: string, query: Record<string, string> = {}): Promise<string> {
    const url = `${server.url}/api${path}?${new URLSearchParams(query).toString()}`;
    const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
    if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
    return response.text();
  }
  return { games, api, adminId, gameId, get };
}

type Requests = Record<string, (hall: Hall) => Promise<string>>;

const list = (path: string, filter: object) => (hall: Hall) =>
  hall.get(path, { filter: JSON.stringify(filter), range: '[0,24]' });
const games = (filter: object) => list('/admin/myGames', filter);
const lastDays = (days: number) => {
  const endDate = addDays(addisDay(new Date()), -1);
  return { startDate: addDays(endDate, 1 - days), endDate };
};

/** The same over a range of days as over all time. */
function requestsOver(name: string, range: Record<string, string>): Requests {
  const requests: Requests = {
    total: (hall) => hall.get('/admin/daily-totals', { ...range, only: 'total' }),
    'multiplier profits': (hall) => hall.get('/admin/multiplier-profits', range),
    'multiplier stats': (hall) => hall.get(`/admin/multiplier-game-stats/${hall.adminId}`, range),
    'bonus days': (hall) => hall.get('/bonus/daily-stats', range),
    'shift closes': list('/admin/shift-closes', range),
    'free games': list('/admin/free-game/schedules', range),
    'past free games': list('/admin/free-game/history', range),
    games: games(range),
  };
  for (const [field, values] of Object.entries({
    gameType: [...GAME_KINDS, ...KIND_GROUPS],
    mark: GAME_MARKS,
    status: ['pending', 'finished'],
  })) {
    for (const value of values) requests[`${value} games`] = games({ ...range, [field]: value });
  }
  return Object.fromEntries(
    Object.entries(requests).map(([what, send]) => [`${what}, ${name}`, send]),
  );
}

const OVER_FIXED_RANGES: Requests = {
  ...requestsOver('month', lastDays(30)),
  'daily table, month': (hall) => hall.get('/admin/daily-totals', lastDays(30)),
  'daily table, year': (hall) => hall.get('/admin/daily-totals', lastDays(365)),
  'statement, year': (hall) => hall.get('/admin/wallet-statement', lastDays(365)),
  'statement, month': (hall) => hall.get('/admin/wallet-statement', lastDays(30)),
  "an old shift's games": games({ firstNumber: 801, lastNumber: 880 }),
  "the last shift's games": (hall) =>
    games({ firstNumber: hall.games - 79, lastNumber: hall.games })(hall),
};

const OVER_ALL_TIME: Requests = {
  ...requestsOver('all time', {}),
  stats: (hall) => hall.get('/admin/stats'),
  'game record': (hall) => hall.get(`/game/${hall.gameId}/record`),
  'next game': (hall) => hall.get('/game/next'),
};

/** The two halls take turns, so that a busy moment slows both. */
async function timeEach(requests: Requests, small: Hall, large: Hall) {
  const results = [];
  for (const [name, send] of Object.entries(requests)) {
    const times: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      times[0].push(await timed(() => send(small)));
      times[1].push(await timed(() => send(large)));
    }
    results.push({ name, small: median(times[0]), large: median(times[1]) });
  }
  return results;
}

/** Yields each page's rows. It does not parse them, which would delay the starts timed beside it. */
async function* exportPages(hall: Hall): AsyncGenerator<number> {
  for (let cursor = {}; ;) {
    const page = await hall.get('/admin/myGames', { range: `[0,${PAGE_ROWS - 1}]`, ...cursor });
    const ids = page.match(/"gameId":"[^"]+/g)?.map((field) => field.split('"').at(-1));
    if (!ids) return;
    yield ids.length;
    cursor = { after: ids.at(-1) };
  }
}

async function exportMsPerPage(hall: Hall): Promise<number> {
  let rows = 0;
  const ms = await timed(async () => {
    for await (const pageRows of exportPages(hall)) rows += pageRows;
  });
  if (rows !== hall.games) throw new Error(`The export gave ${rows} of ${hall.games} games`);
  return (ms / rows) * PAGE_ROWS;
}

async function startTimes({ api }: Hall): Promise<number[]> {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    // Uneven pauses, so that the starts do not fall in step with an export's pages.
    await sleep(10 + ((start * 17) % 40));
    const body = { bettingAmount: 10, cardPaletteNumbers: [1, 2, 3 + start] };
    times.push(await timed(() => api.call('startGame', { body })));
  }
  return times;
}

async function startTimesDuringExport(hall: Hall): Promise<number[]> {
  const pages = exportPages(hall);
  const exporting = (async () => {
    while (!(await pages.next()).done);
  })();
  const times = await startTimes(hall);
  await Promise.all([pages.return(0), exporting]);
  return times;
}

async function measure(small: Hall, large: Hall): Promise<Figure[]> {
  const fixed = await timeEach(OVER_FIXED_RANGES, small, large);
  const all = [...fixed, ...(await timeEach(OVER_ALL_TIME, small, large))];
  const [slowest] = all.toSorted((a, b) => b.large - a.large);
  const [steepest] = fixed.toSorted((a, b) => b.large / b.small - a.large / a.small);
  const exports = { small: await exportMsPerPage(small), large: await exportMsPerPage(large) };
  const idle = await startTimes(large);
  const busy = await startTimesDuringExport(large);

  const bySize = (name: string, times: typeof exports, limit: number): Figure => ({
    name: `${name}, 300,000 games`,
    unit: 'ms',
    value: times.large,
    limit: Math.round(limit * 10) / 10,
    baseline: { name: '30,000 games', value: times.small },
  });
  const ofStarts = (name: string, of: typeof median, limit: number): Figure => ({
    name: `${name} of ${STARTS} game starts during an export`,
    unit: 'ms',
    value: of(busy),
    limit,
    baseline: { name: 'idle', value: of(idle) },
  });
  return [
    bySize(`Slowest of ${all.length} requests (${slowest.name})`, slowest, 100),
    bySize(`Most slowed over a fixed range (${steepest.name})`, steepest, 2 * steepest.small),
    // Linear growth is the same time a page. The quarter is for noise.
    bySize('Full export, per 1,000 rows', exports, 1.25 * exports.small),
    ofStarts('Median', median, Math.round(median(idle) + 20)),
    ofStarts('Slowest', (times) => Math.max(...times), 100),
  ];
}

export async function reports(): Promise<Figure[]> {
  const servers = [new ServerProcess(), new ServerProcess()];
  try {
    return await measure(await openHall(servers[0], SMALL), await openHall(servers[1], LARGE));
  } finally {
    await Promise.all(servers.map((server) => server.dispose()));
  }
}
