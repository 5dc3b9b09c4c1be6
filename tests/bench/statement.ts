import { addDays, addisDay } from '@bingo-hall/shared/calendar';
import { PASSCODE, PASSWORD, ServerProcess } from '../support/server-process';
import { median, timed, type Figure } from './bench';
import { BIG_HALL, GAMES_A_DAY, makeBigHall } from './big-hall';

const SMALL = 30_000;
const LARGE = 300_000;
const DAYS = 31;
const RUNS = 15;

/** Gives the function that reads the statement of the hall's last 31 days. */
async function openHall(server: ServerProcess, games: number) {
  await makeBigHall(server.dataDir, games);
  const { api } = await (await server.start()).signIn(BIG_HALL, PASSWORD);
  const endDate = addDays(addisDay(new Date()), -1);
  const query = { startDate: addDays(endDate, 1 - DAYS), endDate };
  const read = () => api.call('hallStatement', { query });

  const gate = { feature: 'settings', username: BIG_HALL, passcode: PASSCODE } as const;
  const { token } = await api.call('gate', { body: gate });
  const [{ id }] = (await read()).deals;
  await api.call('enterPrice', { token, params: { id }, query: {}, body: { pricePaid: 1.5e7 } });
  const { days, checks, sums } = await read();
  const isWhole = days.length === DAYS && days.every((day) => day.games === GAMES_A_DAY);
  if (!isWhole || sums.earnings.earned === null || checks.some((c) => c.stated !== c.expected)) {
    throw new Error(`The copied hall's statement does not add up: ${JSON.stringify(checks)}`);
  }
  return read;
}

/** A month's whole statement with its journal, over HTTP. */
export async function statement(): Promise<Figure[]> {
  const servers = [new ServerProcess(), new ServerProcess()];
  try {
    const reads = [await openHall(servers[0], SMALL), await openHall(servers[1], LARGE)];
    const [small, large]: number[][] = [[], []];
    // The two halls take turns, so that a busy moment slows both.
    for (let run = 0; run < RUNS; run++) {
      small.push(await timed(reads[0]));
      large.push(await timed(reads[1]));
    }
    const name = "A month's statement, 300,000 games";
    const baseline = { name: '30,000 games', value: median(small) };
    return [{ name, unit: 'ms', value: median(large), limit: 100, baseline }];
  } finally {
    await Promise.all(servers.map((server) => server.dispose()));
  }
}
