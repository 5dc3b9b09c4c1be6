import { chromium } from '@playwright/test';
import { CallerPage, cardsUpTo, silenceClips } from '../support/caller-page';
import { launchOptions } from '../support/chromium';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { cutPower } from '../support/power-cut';
import { PASSWORD, ServerProcess } from '../support/server-process';
import { expect, test } from './fixtures';

const body = { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10) };

async function signIn(page, hall) {
  await page.getByLabel('Username').fill(hall.username);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
}

async function expectPaidAndSettledOnce(caller, winnerCards) {
  await expect.poll(() => caller.lastGame()).toMatchObject({ status: 'finished', winnerCards });
  expect(await caller.hall.api.call('stats')).toMatchObject({ totalGames: 1, wallet: 9960 });
  expect((await caller.lastGame()).marks).not.toContain('claimAfterEnd');
}

test('on plain http, a sale and its game outlive the killing of their browser', async ({
  server,
  hall,
}, info) => {
  const baseURL = server.url.replace('127.0.0.1', 'hall.test');
  async function switchOn() {
    const options = { ...launchOptions(), baseURL };
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
    await silenceClips({ context });
    return new CallerPage(await context.newPage(), hall);
  }

  // Signed in on an earlier day: a browser writes localStorage only some seconds after a change.
  let caller = await switchOn();
  await caller.open('/blocked', { bettingAmount: '20' });
  await caller.page.context().close();

  caller = await switchOn();
  await caller.page.goto('/');
  expect(await caller.page.evaluate('isSecureContext')).toBe(false);
  await caller.sell('1-10');
  await caller.page.locator('.commitment').waitFor();
  await cutPower(caller.page);

  caller = await switchOn();
  await caller.page.goto('/');
  await expect(caller.page.locator('.card-grid [aria-pressed=true]')).toHaveCount(10);
  const game = await caller.create();
  // From here on only the browser's own disk knows of the game's progress.
  await caller.page.route('**/api/**', (route) => route.abort());
  const calls = await caller.callOne();
  await caller.check(4);
  await caller.page.keyboard.press('l');
  await expect(caller.page.locator('.notices')).toContainText('Locked: 4');
  await cutPower(caller.page);
  expect(await caller.record(game)).toEqual([]);

  caller = await switchOn();
  try {
    await caller.page.goto('/');
    await caller.soundLoaded();
    await expect(caller.totalCalls).toHaveText(String(calls));
    await expect(caller.playButton).toHaveText('Resume');
    await expect(caller.page.locator('.notices')).toContainText(/Locked: 4.*back where it stopped/);

    const allCalls = await caller.callOne();
    await caller.endUnclaimed();
    await expectPaidAndSettledOnce(caller, []);
    expect(await caller.record(game)).toEqual(
      game.calledNumbers.slice(0, allCalls).toSpliced(calls, 0, 'checked 4', 'locked 4'),
    );
  } finally {
    await caller.page.context().close();
  }
});

test.describe('with a server of its own', () => {
  test.use({ serviceWorkers: 'allow' });
  let server: ServerProcess;
  test.beforeEach(async () => void (server = await new ServerProcess().start()));
  test.afterEach(() => server.dispose());

  test(
    'a game is finished with the server stopped, and arrives after a new sign-in',
    { tag: '@real-clips' },
    async ({ page }) => {
      const hall = await server.newHall();
      const caller = new CallerPage(page, hall);
      const game = await hall.api.call('startGame', { body });
      await caller.postCalls(game, game.winningCalls - 1);
      await page.goto(`${server.url}/login`);
      await signIn(page, hall);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await caller.resume(game);

      let calls;
      await test.step('the game is played and won through reloads, with no server', async () => {
        await server.kill();
        calls = await caller.callOne();
        await page.reload();
        await caller.soundLoaded();
        await expect(caller.totalCalls).toHaveText(String(calls));
        await expect(page.locator('.notices')).not.toContainText('did not load');
        await caller.check(game.winningCard);
        await expect(caller.dialog).toContainText('Winner!');
        await expect(page.locator('.notices')).toContainText(`claim of card ${game.winningCard}`);
        await page.reload();
        await caller.soundLoaded();
        await expect(page.locator('.notices')).toContainText('has been won. Press End.');
        await caller.endByKeys();
      });

      await test.step('its claim and End wait, and no game can start', async () => {
        await expect(page).toHaveURL(/dashboard/);
        await page.reload();
        await page.getByRole('button', { name: '2 waiting to be sent' }).click();
        await expect(caller.dialog.getByRole('listitem')).toHaveText([
          `Game 1: claim of card ${game.winningCard}`,
          'Game 1: End',
        ]);
        expect(await seriousAccessibilityFaults(page)).toEqual([]);
        await page.keyboard.press('Escape');
        await expect(page.locator('.open-games')).toBeHidden();
        await caller.sell('1-5');
        await page.locator('.create button').click();
        await expect(
          caller.toast(/cannot start without it|may or may not have started/),
        ).toBeVisible();
      });

      await test.step('they arrive after a new sign-in', async () => {
        await page.getByRole('button', { name: 'Logout' }).click();
        await expect(caller.dialog).toContainText('sent only when this hall signs in here again');
        await caller.dialog.getByRole('button', { name: 'Logout' }).click();
        await server.start();
        expect((await caller.lastGame()).status).toBe('pending');
        await signIn(page, hall);
        await expectPaidAndSettledOnce(caller, [game.winningCard]);
        expect(await caller.record(game)).toEqual([
          ...game.calledNumbers.slice(0, calls),
          `checked ${game.winningCard}`,
        ]);
        await expect(page.locator('.commitment')).toBeVisible();
        await expect(page.locator('.status-bar .news > :not(.payouts)')).toHaveCount(0);
      });
    },
  );
});

test('the answers to a start and to an End are lost, and each counts once', async ({
  page,
  caller,
}) => {
  await caller.open('/dashboard', { bettingAmount: '20' });
  await caller.sell('1-10');

  let game;
  await test.step('a start whose answer is lost is repeated under the same commitment', async () => {
    const shown = await page.locator('.commitment b').textContent();
    const grid = await page.locator('.card-grid').boundingBox();
    await caller.loseAnswerTo('**/game/start');
    await page.locator('.create button').click();
    await expect(page.locator('.open-games')).toContainText('Game 1 is still open');
    expect(await page.locator('.card-grid').boundingBox()).toEqual(grid);
    game = await caller.create();
    await expect(page.locator('.seeds')).toContainText(shown);
  });

  await test.step('an End whose answer is lost is repeated under the same key', async () => {
    await page.goBack();
    await caller.postCalls(game, game.winningCalls);
    await page.locator('.open-games .primary').click();
    await caller.soundLoaded();
    await caller.check(game.winningCard);
    const keys = [];
    page.on('request', (request) => {
      if (request.url().endsWith('/end')) keys.push(request.headers()['idempotency-key']);
    });
    await caller.loseAnswerTo('**/end');
    await caller.endByKeys();
    await expect(page).toHaveURL('/dashboard');
    await expect.poll(() => keys).toEqual([expect.any(String), keys[0]]);
    await expect(page.locator('.status-bar .news > :not(.payouts)')).toHaveCount(0);
    await expectPaidAndSettledOnce(caller, [game.winningCard]);
    expect(await caller.record(game)).toEqual([
      ...game.calledNumbers.slice(0, game.winningCalls),
      `checked ${game.winningCard}`,
    ]);
  });
});

test('another device takes a game over, and an End that is refused is kept and holds up nothing', async ({
  page,
  browser,
  baseURL,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  const next = await hall.api.call('startGame', { body });
  await caller.joinAt(game, 7);
  await caller.check(4);
  await page.keyboard.press('l');
  await expect.poll(() => caller.record(game)).toContain('locked 4');

  const other = new CallerPage(await browser.newPage({ baseURL, serviceWorkers: 'block' }), hall);
  await silenceClips({ context: other.page.context() });

  await test.step('the second device gets the calls and locks, and the first stops', async () => {
    await other.joinAt(game, 0);
    await expect(other.totalCalls).toHaveText('7');
    await expect(other.page.locator('.notices')).toContainText('Locked: 4');
    // A paused device learns of it from its next heartbeat, up to 12 s later.
    await expect(caller.toast('Another device has taken this game over')).toBeVisible({
      timeout: 30_000,
    });
    await expect(page).toHaveURL('/dashboard');
  });

  let endUnclaimed;
  await test.step('an End from a device that lost the game is refused', async () => {
    // The second device, cut off, does not hear that the first has taken the game back.
    await other.page.route('**/api/**', (route) => route.abort());
    await caller.resume(game);
    endUnclaimed = async () => {
      await other.page.getByRole('button', { name: 'End the game' }).click();
      await other.page.locator('.card-grid').waitFor();
    };
    await other.page.keyboard.press('e');
    await endUnclaimed();
    await other.page.unrouteAll();
    await other.page.getByRole('button', { name: '1 refused by the server' }).waitFor();
  });

  await test.step('it holds up no other End', async () => {
    await other.page.reload();
    await other.page.locator(`[data-game="${next.gameId}"]`).getByText('End').click();
    await endUnclaimed();
    await expect.poll(async () => (await caller.lastGame()).status).toBe('finished');
  });

  await test.step('it is kept with its reason until it is discarded', async () => {
    await other.page.getByRole('button', { name: '1 refused by the server' }).click();
    await expect(other.dialog).toContainText('Game 1: EndAnother device has taken this game over.');
    expect(await seriousAccessibilityFaults(other.page)).toEqual([]);
    await other.dialog.getByRole('button', { name: 'Discard' }).click();
    await expect(other.dialog).toContainText('Everything has arrived.');
    await expect(caller.playButton).toBeVisible();
    await other.page.close();
  });
});

test('a hidden window or a sleep pauses the game, which keeps the screen on and tells of F12', async ({
  page,
  context,
  caller,
  hall,
}) => {
  await page.addInitScript(`window.wakeLocks = 0;
    navigator.wakeLock.request = async () => (wakeLocks++, { release: async () => wakeLocks-- });`);
  await caller.joinAt(await hall.api.call('startGame', { body }), 3, { callSpeed: '15000' });
  const reason = page.locator('.pause-reason');
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await test.step('another window pauses nothing', async () => {
    // Another window of the app, such as setup, neither takes the game nor pauses it.
    await caller.playButton.click();
    const second = await context.newPage();
    await second.goto('/dashboard');
    await second.locator('.open-games').waitFor();
    await page.evaluate(`dispatchEvent(new Event('blur'))`);
    await expect(caller.playButton).toHaveText('Pause');
    await expect(second).toHaveURL('/dashboard');
    await second.close();
  });

  await test.step('a hidden window pauses, and the screen is kept on', async () => {
    await setHidden(true);
    await expect(reason).toContainText('was hidden');
    await setHidden(false);
    await expect(caller.playButton).toHaveText('Resume');
    await expect.poll(() => page.evaluate('wakeLocks')).toBe(1);
  });

  await test.step('a sleep pauses', async () => {
    await caller.playButton.click();
    await expect(reason).toBeHidden();
    await page.evaluate('{ const { now } = Date; Date.now = () => now() + 600_000; }');
    await expect(reason).toContainText('slept');
    await expect(caller.playButton).toHaveText('Resume');
  });

  await test.step('a developer-tool key is reported, on a second try too', async () => {
    const lost = page.waitForEvent('requestfailed', (sent) => sent.url().endsWith('-attempts'));
    await page.route('**/inspect-attempts', (route) => route.abort(), { times: 1 });
    const report = page.waitForResponse('**/inspect-attempts');
    await page.keyboard.press('Control+Shift+I');
    await lost;
    expect((await report).request().postDataJSON()).toEqual({ detectionMethod: 'Ctrl+Shift+I' });
    expect((await report).ok()).toBe(true);
  });

  await test.step('leaving lets the screen sleep', async () => {
    await page.goBack();
    await expect.poll(() => page.evaluate('wakeLocks')).toBe(0);
  });
});

test("the first release's store keeps its game", async ({ page, caller, hall }) => {
  const game = await hall.api.call('startGame', { body });
  await caller.joinAt(game, 6);
  await page.goto('/blocked');
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const now: IDBDatabase = await done(indexedDB.open('bingo-hall'));
    const read = (name) => done(now.transaction(name).objectStore(name).getAll());
    const [[held], [events]]: object[][] = [await read('games'), await read('events')];
    now.close();
    await done(indexedDB.deleteDatabase('bingo-hall'));
    for (const added of ['deviceId', 'seedHash', 'clientSeed', 'canAskForVoid'])
      Reflect.deleteProperty(held, added);
    const opening = indexedDB.open('bingo-hall', 1);
    opening.onupgradeneeded = () => {
      for (const name of ['decks', 'audio']) opening.result.createObjectStore(name);
      opening.result.createObjectStore('games').put(held, held['id']);
      opening.result.createObjectStore('events').put(events, held['id']);
    };
    ((await done(opening)) as IDBDatabase).close();
  });
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/game-in-progress');
  await expect(caller.totalCalls).toHaveText('6');
});

test("a released store's outbox is delivered, in order and once", async ({
  page,
  caller,
  hall,
}) => {
  const started = await hall.api.call('startGame', { body });
  const { gameId: id, winningCard: card, winningCalls: calls } = started;
  const at = new Date().toISOString();
  const calledNumbers = started.calledNumbers.slice(0, calls);
  const events = [
    ...calledNumbers.map((ball, index) => ({ type: 'called', ball, calls: index + 1, at })),
    { type: 'checked', card, calls, at },
  ];
  const from = { hallKey: `1/${hall.adminId}`, game: { id, number: 1, deviceId: 'old-laptop' } };
  const entries = [
    { ...from, type: 'claim', card, calledNumbers, isWinner: true, events },
    { ...from, type: 'end', events, winners: [card] },
    { ...from, type: 'void', reason: 'Wrong bet' },
  ];
  await page.addInitScript((waiting) => {
    const opening = indexedDB.open('bingo-hall', 2);
    opening.onupgradeneeded = () => {
      const db = opening.result;
      for (const name of ['decks', 'audio', 'games', 'events', 'notes']) db.createObjectStore(name);
      const outbox = db.createObjectStore('outbox', { autoIncrement: true });
      for (const entry of waiting) outbox.add(entry);
    };
  }, entries);
  const posted = [];
  page.on(
    'request',
    (sent) => sent.method() === 'POST' && posted.push(sent.url().split('/').at(-1)),
  );
  await caller.open('/settings');

  await expect
    .poll(() => hall.api.call('requests', { query: {} }))
    .toMatchObject([{ reason: 'Wrong bet' }]);
  await expectPaidAndSettledOnce(caller, [card]);
  expect(posted).toEqual(['events', 'end', expect.stringContaining('void')]);
});

test('a full store is reported before any payment, and a second press plays', async ({
  page,
  caller,
  hall,
}) => {
  await hall.api.call('startGame', { body });
  await page.addInitScript(`for (const write of ['put', 'add']) IDBObjectStore.prototype[write] = () => {
    throw new DOMException('The disk is full', 'QuotaExceededError');
  }`);
  await caller.open('/dashboard');
  await expect(page.locator('.status-bar')).toContainText('store is full or switched off');
  await caller.sell('1-5');
  await page.locator('.create button').click();
  await expect(caller.toast('Nothing was paid')).toBeVisible();
  expect((await hall.api.call('stats')).totalGames).toBe(1);
  await caller.create();
  await caller.endUnclaimed();
  await expect.poll(() => caller.lastGame()).toMatchObject({ gameNumber: 2, status: 'finished' });
});
