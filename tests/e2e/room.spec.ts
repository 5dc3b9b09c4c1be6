import { chromium, type Page } from '@playwright/test';
import { CallerPage } from '../support/caller-page';
import { launchOptions } from '../support/chromium';
import { overflowOf, seriousAccessibilityFaults } from '../support/page-checks';
import { newDatabaseSettings, postgresProgram, startPostgres } from '../support/postgres';
import { ServerProcess } from '../support/server-process';
import { expect, test } from './fixtures';

const NAME = '<i>Lion</i> & አንበሳ';
const cleanUps = [];

test.afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function start(settings = {}) {
  const server = new ServerProcess(settings);
  cleanUps.push(() => server.dispose());
  return server.start();
}

async function inOwnBrowser(url: string, width: number, height: number): Promise<Page> {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width, height } });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  cleanUps.push(() => browser.close().then(() => expect(faults).toEqual([])));
  await page.goto(url);
  return page;
}

/** The cashier works through one server, and the room watches through `roomServer`. */
async function playBeforeTheRoom(page: Page, till: ServerProcess, roomServer: ServerProcess) {
  const caller = new CallerPage(page, await till.newHall());
  const token = await caller.gateToken('settings');
  const body = { name: NAME, allowsAutoMarking: true };
  const { code } = await caller.hall.api.call('openRoom', { token, body });
  await caller.setRules({ lateCards: true });
  await caller.addBonus({ winWithinCalls: 75 });
  const site = roomServer.url.replace('127.0.0.1', 'hall.test');
  const [tv, phone] = await Promise.all([
    inOwnBrowser(`${site}/TV/${code.toLowerCase()}`, 1280, 720),
    inOwnBrowser(`${site}/play/${code}`, 360, 740),
    caller.open(`${till.url}/dashboard`, { bettingAmount: '20' }),
  ]);
  const card = (number) => phone.getByRole('region', { name: `Card ${number}`, exact: true });
  const wallet = async () => (await caller.hall.api.call('stats')).wallet;

  await test.step('the sale shows in the room, and a late card joins it', async () => {
    await caller.sell('1-98');
    await phone.getByRole('textbox').fill('7, 100 99');
    await phone.keyboard.press('Enter');
    await expect(tv.locator('.hall-name')).toHaveText(NAME);
    await expect(tv.locator('.sold')).toHaveCount(98);
    await expect(tv.getByRole('img')).toHaveAccessibleName(`${site}/play/${code}`);
    await expect(card(7)).toContainText('In the next game');
    await expect(card(100)).toContainText('Not sold yet');

    await page.locator('.create button').click();
    await page.locator('.late-cards input[data-numbers]').fill('100');
    await page.keyboard.press('Enter');
    await expect(tv.locator('h1')).toHaveText('Last cards! 99');
    await expect(tv.locator('.offer')).toHaveText('+50 Birr for a win within 75 calls');
    await expect(tv.locator('.prize')).toContainText('1,584');
    expect(await wallet()).toBe(10_000);
  });

  const game = await caller.create(() => page.keyboard.press('Space'));
  await test.step('the first ball follows one payment, and the room follows the balls', async () => {
    await expect(tv.locator('.board .called')).toHaveCount(1);
    await caller.playButton.click();
    expect(await wallet()).toBe(9604);
    await expect(card(100)).toContainText('In this game');
    await expect(card(99)).toContainText('Not in this game');
    await card(7).locator('.face button').first().click();
    await expect(card(7).getByRole('button', { pressed: true })).toHaveCount(2);
    await expect(tv.locator('.countdown')).toContainText('Paused');
  });

  await test.step('without the server the room says so, and then catches up', async () => {
    await roomServer.kill();
    await caller.callUpTo(game.winningCalls);
    await expect(tv.getByRole('alert')).toContainText('Not live');
    await expect(phone.getByRole('alert')).toContainText('Not live');
    await roomServer.start();
    await expect(tv.locator('.board .called')).toHaveCount(game.winningCalls);
    await expect(phone.locator('.latest [role=img]')).toHaveAccessibleName(
      game.calledNumbers[game.winningCalls - 1],
    );
    await expect(tv.getByRole('alert')).toBeHidden();
    await expect(card(7).getByRole('button', { pressed: true })).toHaveCount(2);
  });

  await test.step('the win is shown with its bonus, and one tap checks the draw', async () => {
    await phone.getByRole('textbox').fill(String(game.winningCard));
    await phone.keyboard.press('Enter');
    await phone.getByLabel('Mark for me').check();
    await expect(card(game.winningCard)).toContainText('Shout');
    await caller.check(game.winningCard);
    await expect(tv.locator('.winners')).toContainText(`Card ${game.winningCard}1,634 Birr`);
    await expect(tv.locator('.winners .on-line:not(.marked)')).toHaveCount(0);
    await expect(card(game.winningCard)).toContainText('Winner!');

    await caller.dialog.locator('.end').click();
    await expect(page.getByText(`Card ${game.winningCard}: 1,634 Birr`)).toBeVisible();
    await phone.getByRole('button', { name: 'Check the draw of game 1' }).click();
    await expect(phone.locator('.draw-check')).toContainText('the balls that this phone saw');
    await caller.sell('5');
    await expect(tv.locator('.last-winners')).toContainText(`Card ${game.winningCard}1,634 Birr`);
  });
  return { caller, token, tv, phone };
}

test('a cashier, a television and a phone share a game through a restart', async ({ page }) => {
  const server = await start();
  const { caller, token, tv, phone } = await playBeforeTheRoom(page, server, server);
  expect(await overflowOf(tv, true)).toEqual([]);
  expect(await overflowOf(phone, false)).toEqual([]);
  expect(await seriousAccessibilityFaults(phone)).toEqual([]);

  const { code } = await caller.hall.api.call('openRoom', { token, body: {} });
  await expect(tv.getByRole('alert')).toContainText('No hall has this code');
  await tv.getByRole('textbox').fill(code);
  await tv.keyboard.press('Enter');
  await expect(tv.locator('.sold')).toHaveText('5');
});

test('they do so across two processes on PostgreSQL', async ({ page }) => {
  test.skip(!hasPostgres(), 'PostgreSQL is not installed');
  const postgres = await startPostgres();
  cleanUps.push(postgres.dispose);
  const settings = await newDatabaseSettings(postgres.url);
  await playBeforeTheRoom(page, await start(settings), await start(settings));
});

test("late cards are offered before the hall's rules have come again", async ({ page, server }) => {
  const caller = new CallerPage(page, await server.newHall());
  await caller.setRules({ lateCards: true });
  await caller.open('/dashboard', { bettingAmount: '20' });
  await caller.sell('1-10');
  await expect(page.locator('.summary-prize')).toContainText('160');
  await caller.hold('**/game/next*');
  await page.reload();
  await page.locator('.create button').click();
  await expect(page.locator('.late-cards')).toBeVisible();
  expect((await caller.hall.api.call('stats')).wallet).toBe(10_000);
});

test('late cards stop at a short wallet and at a lost answer', async ({ page, server }) => {
  const caller = new CallerPage(page, await server.newHall({ wallet: 46 }));
  await caller.setRules({ lateCards: true });
  await caller.open('/dashboard', { bettingAmount: '20' });
  await caller.sell('1-10');
  await expect(page.locator('.summary-prize')).toContainText('160');
  // What setup knew must serve, since a slow line would leave the screen without a prize.
  await page.route('**/game/next', (route) => route.abort());
  await page.locator('.create button').click();
  await expect(page.locator('.late-cards .prize')).toContainText('160');
  await page.unroute('**/game/next');

  const problem = page.locator('.notices .problem');
  const entry = page.getByPlaceholder('Late cards');
  await entry.fill('11 12');
  await entry.press('Enter');
  await expect(problem).toHaveText('Insufficient balance in wallet');
  await page.reload();
  await page.locator('.late-list button').last().click();
  await expect(problem).toBeHidden();

  await page.route('**/game/start', (route) =>
    route.fulfill({ status: 403, json: { message: 'Refused' } }),
  );
  await caller.playButton.click();
  await expect(caller.toast('Refused')).toBeVisible();
  await expect(entry).toBeVisible();
  await page.route('**/game/start', (route) => route.fetch().then(() => route.abort()));
  await caller.playButton.click();
  await expect(problem).toContainText('takes no more cards');
  await expect(entry).toBeHidden();
  await page.unroute('**/game/start');
  expect((await caller.create(() => caller.playButton.click())).playingCards).toHaveLength(11);
  expect((await caller.hall.api.call('stats')).wallet).toBe(2);
});

function hasPostgres() {
  try {
    return Boolean(postgresProgram('initdb'));
  } catch {
    return false;
  }
}
