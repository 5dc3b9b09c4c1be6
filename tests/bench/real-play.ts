// Plays the recorded traffic for many halls, against whatever answers at the given addresses.
import { setTimeout as sleep } from 'node:timers/promises';
import { p99, processorMsOf, timed } from './bench';
import { plainHttp } from './plain-http';
import { CYCLE_MS, readRecording, ReplayedHall } from './recording';

const MEASURED_MS = 30_000;
const CONNECTIONS = 16;

export interface Target {
  /** Each hall keeps to one of them. */
  readonly urls: readonly string[];
  readonly tokens: readonly string[];
}

function hallsOf({ urls, tokens }: Target) {
  const recording = readRecording();
  const clients = urls.map((url) => plainHttp(`${url}/api`, recording.headers));
  return {
    ...recording,
    halls: tokens.map(
      (token, index) => new ReplayedHall(clients[index % urls.length], token, recording),
    ),
    close: () => clients.forEach((client) => client.close()),
  };
}

async function aFewAtOnce<Item>(items: Item[], work: (item: Item, index: number) => Promise<void>) {
  const waiting = items.entries();
  const worker = async () => {
    for (const [index, item] of waiting) await work(item, index);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, worker));
}

/** Each hall plays one game with no pauses. Gives the games a second. */
export async function playFlatOut(target: Target): Promise<number> {
  const { halls, game, close } = hallsOf(target);
  const ms = await timed(() =>
    aFewAtOnce(halls, async (hall) => {
      for (const step of game) await hall.send(step);
    }),
  ).finally(close);
  return (halls.length * 1000) / ms;
}

/**
 * The halls are spread evenly over the five minutes, so any stretch of time has the whole mix of
 * requests. Each request is timed from when it was due, so a slow answer cannot hide those behind it.
 * Gives the processor time of each group of `pids` for one hall's five minutes.
 */
export async function playInRealTime(target: Target, pids: () => Promise<number[][]>) {
  const { halls, game, cycle, close } = hallsOf(target);
  const offsetOf = (index: number) => (index * CYCLE_MS) / halls.length;
  await aFewAtOnce(halls, async (hall, index) => {
    const isInGame = offsetOf(index) <= game.at(-1).atMs;
    const past = isInGame ? game.filter(({ atMs }) => atMs < offsetOf(index)) : [];
    for (const step of [cycle.at(-1), ...past]) await hall.send(step);
  });

  const groups = await pids();
  const before = groups.map(processorMsOf);
  const began = performance.now();
  const times: number[] = [];
  await Promise.all(
    halls.map(async (hall, index) => {
      for (const [turn, step] of [...cycle, ...cycle].entries()) {
        const dueMs = step.atMs + (turn < cycle.length ? 0 : CYCLE_MS) - offsetOf(index);
        if (dueMs < 0 || dueMs >= MEASURED_MS) continue;
        await sleep(began + dueMs - performance.now());
        await hall.send(step);
        times.push(performance.now() - began - dueMs);
      }
    }),
  ).finally(close);
  const cycles = (halls.length * MEASURED_MS) / CYCLE_MS;
  return {
    p99: p99(times),
    processorMs: groups.map((group, index) => (processorMsOf(group) - before[index]) / cycles),
  };
}
