import { randomBytes, randomUUID } from 'node:crypto';
import { cardsUpTo } from '../support/caller-page';
import { ReservePage } from '../support/reserve-page';
import { playedOut } from '../support/reserves';
import { freshPage, slowDown, timed, type Figure, type Rig } from './bench';

const GAMES = 200;
const GAMES_OF_BASELINE = 20;

/** Regular games of 20 cards, each with its calls, its claim and its End. */
function gamesOf(count: number, terms) {
  return Array.from({ length: count }, (_, index) => {
    const game = {
      ...{ type: 'game', sequence: index + 1, gameId: randomUUID(), termsId: terms.id },
      ...{ gameType: 'regular', bettingAmount: 10, cardPaletteNumbers: cardsUpTo(20) },
      ...{
        serverSeed: randomBytes(32).toString('hex'),
        clientSeed: randomBytes(8).toString('hex'),
      },
      startedAt: new Date().toISOString(),
    };
    const { gameId, startedAt: at } = game;
    return { game, end: { type: 'end', gameId, at, events: playedOut(game, terms).events } };
  });
}

/** Runs in the page, and gives what `use` makes of the store's notes and the hall's reserve. */
const inStore = (use: string) => `new Promise((resolve) => {
  indexedDB.open('bingo-hall').onsuccess = ({ target: { result: db } }) => {
    const tx = db.transaction('notes', 'readwrite');
    const notes = tx.objectStore('notes');
    const read = notes.get('reserve 1/' + localStorage.adminId);
    read.onsuccess = () => (${use})(read.result, notes);
    tx.oncomplete = () => (db.close(), resolve(read.result));
  };
})`;

async function laptopOnSlowLine(rig: Rig) {
  const hall = await rig.server.newHall();
  const laptop = new ReservePage(await freshPage(rig), hall);
  await laptop.open('/dashboard#reserve');
  await laptop.keep('9000');
  await laptop.page.waitForLoadState('networkidle');
  const held = await laptop.page.evaluate<Record<string, never>>(inStore('() => {}'));
  await slowDown(laptop.page, { hasSlowNetwork: true });
  return { hall, page: laptop.page, held };
}

/** The games are put straight into the laptop's log, and the caller then finds and delivers them. */
async function deliveryMs(rig: Rig): Promise<number> {
  const { hall, page, held } = await laptopOnSlowLine(rig);
  const items = gamesOf(GAMES, held.terms).flatMap(({ game, end }) => [game, end]);
  await page.evaluate(
    inStore(`(held, notes) => {
      const items = ${JSON.stringify(items)};
      items.forEach((item, place) =>
        notes.put({ item }, 'reserve-log ' + held.hall + ' ' + String(place).padStart(10, '0')));
      notes.put({ ...held, logged: items.length, lastSequence: ${GAMES} }, 'reserve ' + held.hall);
    }`),
  );
  const ms = await timed(async () => {
    while ((await hall.api.call('reserves', { query: {} }))[0].delivered < items.length)
      await page.waitForTimeout(200);
  });
  const { total } = await hall.api.call('dailyTotals', { query: {} });
  if (total.prizesPaid !== GAMES * 160) throw new Error('Not every game arrived with its winner');
  await page.close();
  return ms;
}

async function oneAtATimeMs(rig: Rig): Promise<number> {
  const { page, held } = await laptopOnSlowLine(rig);
  const bodies = gamesOf(GAMES_OF_BASELINE, held.terms).map(({ game, end }) =>
    JSON.stringify({ ...game, events: end.events, isEnded: true, secret: held.secret }),
  );
  const ms = await timed(() =>
    page.evaluate(`(async () => {
      for (const body of ${JSON.stringify(bodies)}) {
        const { ok } = await fetch('/api/admin/reserve/${held.id as string}/games', { method: 'POST', body });
        if (!ok) throw new Error('A game was refused');
      }
    })()`),
  );
  await page.close();
  return ms;
}

/** All that a browser has fetched or kept of the offline code, once the caller is installed. */
async function offlineKilobytes(rig: Rig, hasReserve: boolean): Promise<number> {
  const laptop = new ReservePage(await freshPage(rig), await rig.server.newHall());
  const { page } = laptop;
  await laptop.open(hasReserve ? '/dashboard#reserve' : '/dashboard');
  if (hasReserve) await laptop.keep('100');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const kilobytes = await page.evaluate<number>(`(async () => {
    const kept = await (await caches.open('bingo-hall')).keys();
    const urls = [...kept.map(({ url }) => url), ...performance.getEntriesByType('resource').map(({ name }) => name)];
    const scripts = await Promise.all([...new Set(urls)].filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()));
    return scripts.filter((script) => script.includes('reserve-log')).join('').length / 1000;
  })()`);
  await page.close();
  return kilobytes;
}

export async function outage(rig: Rig): Promise<Figure[]> {
  return [
    {
      name: `${GAMES} waiting games delivered, slow network and CPU`,
      unit: 's',
      value: (await deliveryMs(rig)) / 1000,
      limit: 60,
      baseline: {
        name: `${GAMES_OF_BASELINE} games, a request each`,
        value: (await oneAtATimeMs(rig)) / 1000,
      },
    },
    {
      name: 'Offline code in a browser with no reserve, unzipped',
      unit: 'kB',
      value: await offlineKilobytes(rig, false),
      limit: 0,
      baseline: { name: 'with a reserve', value: await offlineKilobytes(rig, true) },
    },
  ];
}
