import { setTimeout } from 'node:timers/promises';
import type { CDPSession } from '@playwright/test';
import { CallerPage } from '../support/caller-page';
import { freshPage, type Figure, type Rig } from './bench';

/** By then every part has loaded. */
const WARM_GAMES = 20;
const GAMES = 100;
const SETTLE_MS = 5000;

/** Left out: code, which the engine compiles further as it warms, and the browser's own logs. */
const NOT_DATA = ['code', 'native', 'hidden', 'synthetic'];

/** Taking a snapshot collects the garbage first. */
async function dataKilobytes(devtools: CDPSession): Promise<number> {
  let text = '';
  const add = ({ chunk }) => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', add);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', add);

  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const type = fields.indexOf('type');
  const size = fields.indexOf('self_size');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!NOT_DATA.includes(types[type][nodes[node + type]])) bytes += nodes[node + size];
  }
  return bytes / 1000;
}

async function measure(devtools: CDPSession) {
  // Requests under way and timers that have yet to run out hold listeners of their own.
  await setTimeout(SETTLE_MS);
  await devtools.send('HeapProfiler.collectGarbage');
  const data = await dataKilobytes(devtools);
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { data, heap: usedSize / 1000, nodes, listeners: jsEventListeners };
}

/** Run in the page: the test driver's own handles and injected scripts would be measured too. */
const playGames = (count: number) => `(async () => {
  const find = async (selector) => {
    for (const deadline = Date.now() + 30_000; Date.now() < deadline; ) {
      const found = document.querySelector(selector);
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    throw new Error(selector + ' never came');
  };
  const press = async (selector) => (await find(selector)).click();

  for (let game = 0; game < ${count}; game++) {
    for (const card of [1, 2, 3]) await press('.card-grid button:nth-child(' + card + ')');
    await press('.create button:enabled');
    await press('.play:enabled');
    await find('.countdown progress');
    const box = await find('.check-form input');
    box.value = '1';
    box.dispatchEvent(new Event('input', { bubbles: true }));
    box.form.requestSubmit();
    await find('.checked-card');
    await press('.live .end');
    await press('dialog:not(.check-dialog) .danger');
  }
  await find('.card-grid button');
  await find('.commitment');
})()`;

/** Each game is sold, started, resumed, has a card checked and is ended, in one page. */
export async function memory(rig: Rig): Promise<Figure[]> {
  const hall = await rig.server.newHall();
  const page = await freshPage(rig);
  await new CallerPage(page, hall).open('/dashboard');
  const devtools = await page.context().newCDPSession(page);

  await page.evaluate(playGames(WARM_GAMES));
  const warm = await measure(devtools);
  await page.evaluate(playGames(GAMES));
  const after = await measure(devtools);
  await page.close();
  const { totalGames } = await hall.api.call('stats');
  if (totalGames !== WARM_GAMES + GAMES) throw new Error(`${totalGames} games were played.`);

  const figure = (name: string, unit: string, key: keyof typeof warm, slack?: number): Figure => ({
    name: `${name} after ${GAMES} more games`,
    unit,
    value: after[key],
    limit: slack && Math.round(warm[key] * slack),
    baseline: { name: `after ${WARM_GAMES} games`, value: warm[key] },
  });
  return [
    figure('Script data', 'kB', 'data', 1.05),
    figure('Script heap, with compiled code,', 'kB', 'heap'),
    figure('DOM nodes', 'nodes', 'nodes', 1.05),
    figure('Event listeners', 'listeners', 'listeners', 1.05),
  ];
}
