// What a real browser costs a hall's data bundle. It also writes the recording that the load replays.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { CallerPage } from '../support/caller-page';
import type { Figure, Rig } from './bench';
import { RECORDING_FILE, type Recording, type Step } from './recording';

const BALLS = 25;
const CALL_MS = 5000;
const SETTLE_MS = 3000;
const MINUTE_MS = 60_000;
/** These follow from the address, the hall or the body, and the replay writes its own. */
const OWN_HEADERS = /^(host|origin|connection|authorization|content-length|idempotency-key)$/;

/** Passes every byte on untouched, and counts it. */
async function startMeter(serverUrl: string) {
  const count = { requests: 0, bytes: 0 };
  const proxy = createServer((browser) => {
    const server = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    for (const socket of [browser, server]) {
      socket
        .on('data', (chunk) => (count.bytes += chunk.length))
        .on('error', () => undefined)
        .unref();
    }
    browser.on('data', (chunk) => (count.requests += Number(/^[A-Z]+ \//.test(String(chunk)))));
    browser.pipe(server).pipe(browser);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close: () => proxy.close(),
    async during(action: () => Promise<unknown>) {
      Object.assign(count, { requests: 0, bytes: 0 });
      await action();
      return { requests: count.requests, kilobytes: count.bytes / 1000 };
    },
  };
}

function record(page: Page): Recording {
  const recording = { startedAt: new Date().toISOString(), headers: {}, steps: [] as Step[] };
  const began = performance.now();
  page.on('request', async (request) => {
    const [, path] = request.url().split('/api');
    if (!path) return;
    const atMs = Math.round(performance.now() - began);
    const hasKey = 'idempotency-key' in request.headers() || undefined;
    const body = request.postDataJSON() ?? undefined;
    recording.steps.push({ atMs, method: request.method(), path, hasKey, body });
    const headers = Object.entries(await request.allHeaders());
    Object.assign(
      recording.headers,
      Object.fromEntries(headers.filter(([name]) => !OWN_HEADERS.test(name))),
    );
  });
  return recording;
}

/** From Create until setup is back, with one claim at the last ball. */
async function play(caller: CallerPage, balls: number): Promise<void> {
  const game = await caller.create();
  await caller.playButton.click();
  await caller.totalCalls
    .getByText(String(balls), { exact: true })
    .waitFor({ timeout: (balls + 3) * CALL_MS });
  await caller.playButton.click();
  await sleep(1000);
  await caller.check(game.winningCard);
  await sleep(SETTLE_MS);
  if (game.winningCalls <= balls) await caller.endByKeys();
  else await caller.page.keyboard.press('Escape').then(() => caller.endUnclaimed());
  await caller.page.locator('.card-grid').waitFor();
  await sleep(SETTLE_MS);
}

export async function traffic({ browser, server }: Rig): Promise<Figure[]> {
  const meter = await startMeter(server.url);
  const page = await browser.newPage({ baseURL: meter.url, bypassCSP: true });
  try {
    const caller = new CallerPage(page, await server.newHall());
    await caller.open('/dashboard', { callSpeed: String(CALL_MS), bettingAmount: '20' });
    // The first game fetches the program and the voice, which the browser then keeps.
    await caller.sell('31-60');
    await play(caller, 1);

    await caller.sell('1-30');
    const recording = record(page);
    const game = await meter.during(() => play(caller, BALLS));
    const gameSteps = recording.steps.length;
    const idle = await meter.during(() => sleep(MINUTE_MS));
    writeFileSync(RECORDING_FILE, `${JSON.stringify({ ...recording, gameSteps }, null, 2)}\n`);

    const bare = (count: number) =>
      meter.during(async () => {
        for (let each = 0; each < count; each++)
          await page.evaluate("fetch('/health').then((answer) => answer.text())");
      });
    const forEachBall = { name: 'a bare request for each ball', ...(await bare(BALLS)) };
    return [
      {
        ...{ name: 'A game of 25 balls at 5 s', unit: 'requests', value: game.requests, limit: 35 },
        baseline: { name: forEachBall.name, value: forEachBall.requests },
      },
      {
        ...{
          name: 'The same on the wire, with headers',
          unit: 'kB',
          value: game.kilobytes,
          limit: 40,
        },
        baseline: { name: forEachBall.name, value: forEachBall.kilobytes },
      },
      {
        ...{ name: 'Setup, idle for a minute', unit: 'kB', value: idle.kilobytes, limit: 2 },
        baseline: { name: 'two bare requests', value: (await bare(2)).kilobytes },
      },
    ];
  } finally {
    await page.close();
    meter.close();
  }
}
