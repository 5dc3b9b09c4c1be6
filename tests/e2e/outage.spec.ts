import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkProof } from '@bingo-hall/shared/draw';
import { chromium } from '@playwright/test';
import { silenceClips } from '../support/caller-page';
import { launchOptions } from '../support/chromium';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { cutPower } from '../support/power-cut';
import { ReservePage } from '../support/reserve-page';
import { PASSCODE, ServerProcess, SUPER_PASSWORD } from '../support/server-process';
import { addCashier, signInAs, TillPage } from '../support/till-page';
import { expect, test } from './fixtures';

async function withReserve(page, hall, amount = '1000', url = '') {
  const laptop = new ReservePage(page, hall);
  await laptop.open(`${url}/dashboard#reserve`, { bettingAmount: '20', gameType: 'fast' });
  await laptop.keep(amount);
  return laptop;
}

const dropLine = (page) => page.route('**/api/**', (route) => route.abort());
const reserveOf = async (hall) => (await hall.api.call('reserves', { query: {} }))[0];
const creditOf = async (hall) => {
  const { wallet, reserve = 0 } = await hall.api.call('stats');
  return wallet + reserve;
};

test.describe('with a server of its own', () => {
  let server: ServerProcess;
  test.beforeEach(async () => void (server = await new ServerProcess().start()));
  test.afterEach(() => server.dispose());

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern
  test('30 games are played with the server stopped, through a power cut, and the books agree', async ({}, info) => {
    test.slow();
    const hall = await server.newHall();
    async function switchOn() {
      const options = {
        ...launchOptions(),
        baseURL: server.url,
        serviceWorkers: 'allow',
        reducedMotion: 'reduce',
      } as const;
      const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
      await silenceClips({ context });
      return new ReservePage(await context.newPage(), hall);
    }

    let laptop = await switchOn();
    const shift = await hall.api.call('openShift', { body: { openingCash: 500 } });
    await laptop.open('/dashboard#reserve', {
      bettingAmount: '20',
      multiplierDefaultBet: '20',
      gameType: 'fast',
    });
    await laptop.keep('9,000');
    await laptop.page.waitForFunction(() => navigator.serviceWorker.controller);
    await laptop.page.context().close();
    await server.kill();

    // Every card costs 20 Birr, and the commission is a fifth of the stakes.
    const model = { stakes: 0, prizes: 0 };
    const ids = [];
    // One game of each kind, and then the shortest kind.
    const KINDS = ['fast', 'house', 'multiplierBingo', 'regular', 'strategic-six-call'];
    laptop = await switchOn();
    try {
      for (let number = 1; number <= 30; number++) {
        const kind = KINDS[number - 1];
        const cards = 20 + number;
        if (kind) {
          if (number > 1 && kind !== 'multiplierBingo') await laptop.store({ gameType: kind });
          await laptop.page.goto(kind === 'multiplierBingo' ? '/abazh' : '/dashboard');
        }
        await expect(laptop.status).toContainText('Offline');
        await laptop.sell(`1-${cards}`);
        const game = await laptop.startOffline();
        if (number === 12) {
          await laptop.callOne();
          await cutPower(laptop.page);
          laptop = await switchOn();
          await laptop.page.goto('/');
          await laptop.soundLoaded();
        }
        await laptop.playOut(game as never);
        ids.push(game.id);
        model.stakes += cards * 20;
        model.prizes += game.houseWin
          ? 0
          : cards * ({ house: 32, multiplierBingo: 20 }[game.kind as string] ?? 16);
      }
      await expect(laptop.status).toContainText('30 to deliver');

      await laptop.page.context().setOffline(true);
      await server.start();
      const admin = await server.signIn('super', SUPER_PASSWORD);
      await admin.api.call('setCommission', {
        params: { adminId: hall.adminId },
        body: { commissionRate: 0.3 },
      });
      const token = await laptop.gateToken('settings');
      const cards = (await hall.api.call('getCards')).slice(60);
      await hall.api.call('saveDeck', { token, body: { replaces: 'built-in', cards } });
      await laptop.page.context().setOffline(false);
      await expect(laptop.status).toBeHidden();
      await expect(laptop.page.locator('.card-grid button')).toHaveCount(cards.length);
    } finally {
      await laptop.page.context().close();
    }

    expect(await creditOf(hall)).toBe(10_000 - model.stakes / 5);
    const { total } = await hall.api.call('dailyTotals', { query: {} });
    expect(total).toMatchObject({
      stakes: model.stakes,
      prizesPaid: model.prizes,
      marks: { offline: 30, open: 0 },
    });
    const sheet = await hall.api.call('closeOpenShift', {
      params: shift,
      body: { countedCash: 0 },
    });
    expect(sheet.expectedCash).toBe(500 + model.stakes - model.prizes);
    const proofs = await Promise.all(
      ids.map((gameId) => hall.api.call('proof', { params: { gameId } })),
    );
    expect(proofs.map((proof) => [proof.gameNumber, checkProof(proof).fault])).toEqual(
      ids.map((_, index) => [index + 1, undefined]),
    );
    expect(new Set(proofs.map(({ gameType }) => gameType)).size).toBe(5);
    expect(await server.run('audit')).toMatchObject({ status: 0 });
  });

  test('a server that is restored from an older backup is sent its games again', async ({
    page,
  }) => {
    const hall = await server.newHall();
    // As the service worker would. The server can stop before the game's script has been fetched.
    await page.route('**/static/**/*.{js,css}', (route) => {
      const file = `../../caller/dist${new URL(route.request().url()).pathname}`;
      return route.fulfill({ path: fileURLToPath(new URL(file, import.meta.url)) });
    });
    const laptop = await withReserve(page, hall, '1000', server.url);
    await server.stop();
    const backup = mkdtempSync(join(tmpdir(), 'bingo-backup-'));
    cpSync(server.dataDir, backup, { recursive: true });
    await laptop.expectOffline();
    await laptop.playOffline();
    await server.start();
    await expect(laptop.status).toBeHidden();

    await server.stop();
    await laptop.expectOffline();
    await laptop.playOffline('1-5');
    rmSync(server.dataDir, { recursive: true });
    cpSync(backup, server.dataDir, { recursive: true });
    rmSync(backup, { recursive: true });
    await server.start();
    await expect(laptop.status).toBeHidden();
    expect([await creditOf(hall), await reserveOf(hall)]).toMatchObject([
      9940,
      { remaining: 1000, lastSequence: 2 },
    ]);
    expect((await hall.api.call('dailyTotals', { query: {} })).total.prizesPaid).toBe(240);
  });
});

test('the line hangs with a start unanswered, the cashier goes on offline, and the hall pays once', async ({
  page,
  hall,
}) => {
  const laptop = await withReserve(page, hall);
  await laptop.sell('1-10');
  const commitment = await page.locator('.commitment b').textContent();
  await page.route(
    '**/api/**',
    (route) => route.request().url().endsWith('/game/start') && route.fetch(),
  );
  await page.locator('.create button').click();
  await expect(laptop.toast('this game goes on the reserve')).toBeVisible();
  await expect(laptop.status).toContainText('Offline Covers 25 more games');
  await expect(page.locator('.commitment b')).not.toHaveText(commitment);
  const game = await laptop.startOffline();
  await laptop.playOut(game as never);
  expect(await creditOf(hall)).toBe(9960);

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await expect
    .poll(() => laptop.lastGame())
    .toMatchObject({ gameNumber: 2, status: 'finished', marks: ['offline'] });
  expect([await creditOf(hall), await hall.api.call('requests', { query: {} })]).toEqual([
    9960,
    [],
  ]);
  await page.goto(`/proof?game=${game.id as string}`);
  await expect(page.getByRole('main')).toContainText(
    /The draw checks out.*made on the hall's laptop/,
  );
});

test('a hand-over and its games arrive although the password was changed meanwhile', async ({
  page,
  hall,
  caller,
  server,
}) => {
  await addCashier(caller, 'Almaz', '0412');
  await addCashier(caller, 'Bekele', '7777');
  await caller.setRules({ requiresCashier: true });
  const laptop = await withReserve(page, hall);
  const till = new TillPage(page);
  await till.open();
  await till.signIn('Almaz', '0412');
  await till.openShift('500');
  await laptop.sell('1-10');
  const first = await laptop.create();

  await dropLine(page);
  const body = { newPassword: 'another-one' };
  await hall.api.call('changeOwnPassword', { token: await caller.gateToken('settings'), body });
  await laptop.playOut(first);
  await till.open();
  await till.close('530');
  await expect(till.dialog).toContainText('worked out when the line returns');
  await till.button('Done').click();
  await till.button('Bekele').click();
  await till.button('Sign in').click();
  await till.openShift();
  await laptop.playOffline();
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(laptop.dialog).toContainText(/nobody can sign in.*to deliver: 1/);
  await page.keyboard.press('Escape');

  await page.unrouteAll();
  await expect(page).toHaveURL(/login/);
  const again = new ReservePage(page, await server.signIn(hall.username, 'another-one'));
  await expect
    .poll(() => again.lastGame())
    .toMatchObject({ status: 'finished', cashier: { name: 'Bekele' } });
  await signInAs(page, '/login', hall.username, 'another-one');
  await till.open();
  await till.signIn('Bekele', '7777');
  await till.button('They were mine').click();
  await till.close('570');
  await expect(till.line('Expected cash')).toHaveText('570');
  const token = await again.gateToken('settings');
  const { cashiers } = await again.hall.api.call('cashierReport', { token, query: {} });
  expect(cashiers).toMatchObject([
    { games: 1, shortages: 10 },
    { games: 1, shortages: 0 },
  ]);
});

test('a spent reserve starts nothing, a phone delivers its games, and the owner takes back the rest', async ({
  page,
  hall,
  browser,
  server,
}) => {
  const laptop = await withReserve(page, hall, '50');
  await dropLine(page);
  await laptop.expectOffline();
  await laptop.playOffline();
  await laptop.sell('1-3');
  await expect(page.locator('.create')).toContainText('The reserve does not cover this game');
  await page.keyboard.press('Control+Enter');
  await expect(laptop.toast('The reserve does not cover')).toBeVisible();

  await laptop.status.click();
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save them to a file', exact: true }).click(),
  ]);
  const saved = readFileSync(await download.path());
  const phone = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await phone.goto(`${server.url}/deliver`);
  const choose = (buffer) =>
    phone
      .getByLabel('File of games')
      .setInputFiles({ name: 'games.json', mimeType: 'text/plain', buffer });
  await choose(saved.subarray(0, 200));
  await expect(phone.getByRole('alert')).toContainText('cut short');
  await choose(Buffer.concat([Buffer.from('\uFEFF'), saved]));
  await phone.getByRole('button', { name: 'Deliver' }).click();
  await expect(phone.getByRole('status')).toContainText('The server has them all');
  await phone.close();
  expect(await reserveOf(hall)).toMatchObject({ remaining: 10, lastSequence: 1 });

  await page.unrouteAll();
  await laptop.dialog.getByRole('button', { name: 'Return it' }).click();
  await page.keyboard.type(`${PASSCODE}\n`);
  await expect(laptop.toast('50 Birr is back in the wallet')).toBeVisible();
  expect(await hall.api.call('stats')).toMatchObject({ wallet: 9960, totalGames: 1 });
  await laptop.create();
});

test('a short wallet falls back on the reserve, and two tabs cannot spend the same credit', async ({
  page,
  server,
  context,
}) => {
  const hall = await server.newHall({ wallet: 60 });
  const laptop = await withReserve(page, hall, '60');
  const other = new ReservePage(await context.newPage(), hall);
  await other.page.goto('/dashboard');
  for (const tab of [laptop, other]) {
    await tab.sell('1-10');
    await tab.page.locator('.create button').click();
    await expect(tab.status).toContainText('Wallet short');
  }
  await Promise.all([laptop, other].map((tab) => tab.page.keyboard.press('Control+Enter')));
  await expect.poll(() => reserveOf(hall)).toMatchObject({ remaining: 20, lastSequence: 1 });
  await expect
    .poll(
      async () =>
        (await page.locator('.live').count()) + (await other.page.locator('.live').count()),
    )
    .toBe(1);
  expect(await creditOf(hall)).toBe(20);
});

test('a deck that was just changed is played offline, and a mistyped bet leaves the hall on its wallet', async ({
  page,
  server,
}) => {
  const hall = await server.newHall({ wallet: 1000 });
  const laptop = await withReserve(page, hall, '100');
  await laptop.sell('1-100');
  await page.getByRole('button', { name: '100', exact: true }).last().click();
  await page.keyboard.press('Control+Enter');
  await expect(laptop.toast('Insufficient balance')).toBeVisible();
  await expect(laptop.status).toBeHidden();

  const body = { replaces: 'built-in', cards: (await hall.api.call('getCards')).slice(50) };
  await hall.api.call('saveDeck', { token: await laptop.gateToken('settings'), body });
  const renewal = page.waitForResponse('**/renew');
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await (await renewal).finished();
  await page.route('**/api/**', (route) =>
    route.fulfill({ status: 403, contentType: 'text/html' }),
  );
  await laptop.expectOffline();
  await page.reload();
  await laptop.expectOffline();
  await expect(page.locator('.card-grid button')).toHaveCount(50);
});

test("a game of the server's that is won after an offline close is paid by the next shift", async ({
  page,
  hall,
}) => {
  const first = await hall.api.call('openShift', { body: { openingCash: 500 } });
  const laptop = await withReserve(page, hall);
  const till = new TillPage(page);
  await laptop.sell('1-10');
  const game = await laptop.create();
  await dropLine(page);
  await page.goBack();
  await laptop.expectOffline();
  await till.open();
  await till.close('700');
  await till.button('Done').click();
  await till.openShift();
  await laptop.resume(game);
  await laptop.playOut(game);
  await page.unrouteAll();
  await expect.poll(async () => (await laptop.lastGame()).status).toBe('finished');
  expect((await hall.api.call('shiftSheet', { params: first })).difference).toBe(0);
  const token = await laptop.gateToken('settings');
  expect((await hall.api.call('till', { token })).shift.expectedCash).toBe(540);
});
