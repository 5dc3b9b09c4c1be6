import { cardsUpTo } from '../support/caller-page';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

async function endAsWrongSetup(page, reason, atEachDialog = async () => {}) {
  await page.keyboard.press('e');
  const wrongSetup = page.getByRole('button', { name: 'Wrong setup' });
  await wrongSetup.waitFor();
  await atEachDialog();
  await wrongSetup.click();
  await page.keyboard.press('Enter');
  await page.getByText('Say what was wrong.').waitFor();
  await atEachDialog();
  await page.keyboard.type(reason);
  await page.keyboard.press('Enter');
  await page.locator('.card-grid').waitFor();
}

async function grantLatest(server, hall) {
  const [{ id }] = await hall.api.call('requests', { query: { filter: '{"status":"open"}' } });
  const { api } = await server.signIn('super', SUPER_PASSWORD);
  const body = { password: SUPER_PASSWORD, answer: '<b>Take care</b>' };
  await api.call('grantRequest', { params: { id }, body });
}

test('a wrong setup asks for a void, brings its sale back, and hears the answer', async ({
  page,
  caller,
  hall,
  server,
}) => {
  const sale = {
    gameType: 'slow' as const,
    bettingAmount: 35,
    cardPaletteNumbers: [7, 3, 21],
    winningPatterns: ['cross', 'corners'],
  };
  await caller.joinAt(await hall.api.call('startGame', { body: sale }), 2);

  await test.step('a void is asked for, with its reason', async () => {
    await endAsWrongSetup(page, ' Card 12 left out ', async () => {
      expect(await seriousAccessibilityFaults(page)).toEqual([]);
    });
    await expect(page.locator('.void-news')).toContainText('Game 1: void asked for');
    expect(await hall.api.call('requests', { query: {} })).toMatchObject([
      { kind: 'void', reason: 'Card 12 left out', game: { status: 'finished' } },
    ]);
  });

  await test.step('setup shows the answer as text', async () => {
    await grantLatest(server, hall);
    await page.reload();
    await expect(page.locator('.void-news p')).toHaveText('Game 1: void granted <b>Take care</b>');
    await page.getByRole('button', { name: 'Read' }).click();
    await expect(caller.dialog.getByRole('blockquote')).toHaveText('<b>Take care</b>');
    await page.keyboard.press('Escape');
    await expect(page.locator('.wallet b')).toHaveText('10,000 Birr');
    await page.locator('.void-news').getByRole('button', { name: 'Close' }).click();
    await expect(page.locator('.void-news')).toBeHidden();
  });

  await test.step('the sale has come back, and a game that is made void stops', async () => {
    const request = page.waitForRequest('**/game/start');
    const { gameId } = await caller.create();
    expect((await request).postDataJSON()).toMatchObject(sale);

    await hall.api.call('requestVoid', { params: { gameId }, body: { reason: 'From the office' } });
    await grantLatest(server, hall);
    await caller.hurryHeartbeat();
    await expect(caller.toast('has been made void')).toBeVisible();
    await expect(page).toHaveURL('/dashboard');
  });
});

test("a wrong multiplier setup brings back each card's bet", async ({ page, caller, hall }) => {
  const bets = {
    gameType: 'multiplierBingo' as const,
    bettingAmount: [50, 10, 25],
    cardPaletteNumbers: [9, 2, 5],
    winningPatterns: ['fullCard'],
  };
  await caller.joinAt(await hall.api.call('startGame', { body: bets }), 0);
  await endAsWrongSetup(page, 'Bets');
  const again = page.waitForRequest('**/game/start');
  await caller.create();
  expect((await again).postDataJSON()).toMatchObject(bets);
});

test("a start names the commitment that was shown and the player's seed, or pays nothing", async ({
  page,
  caller,
  hall,
}) => {
  const shownHash = async () =>
    (await page.locator('.commitment b').textContent()).replaceAll(' ', '');
  await caller.open('/dashboard');
  const { seedHash: first } = await hall.api.call('commitment');
  expect(await shownHash()).toBe(first.slice(0, 16));
  await caller.sell('1-3');

  await test.step('the dialog shows the whole commitment, and takes a seed of 64 characters at most', async () => {
    await page.locator('.commitment').click();
    expect((await page.locator('.whole-hash').textContent()).replaceAll(' ', '')).toBe(first);
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
    await page.getByLabel("Player's seed").fill('ሀ'.repeat(65));
    await page.keyboard.press('Enter');
    await expect(caller.toast('has 65 characters')).toBeVisible();
    await page.getByLabel("Player's seed").fill(' <i>አበበ 7 ');
    await page.keyboard.press('Enter');
  });

  await test.step('a used commitment pays nothing, and the new one starts the game with the seed', async () => {
    await hall.api.call('startGame', {
      body: { bettingAmount: 10, cardPaletteNumbers: [4, 5, 6] },
    });
    const { seedHash } = await hall.api.call('commitment');
    await page.locator('.create button').click();
    await expect(caller.toast('so there is a new one')).toBeVisible();
    await expect.poll(shownHash).toBe(seedHash.slice(0, 16));
    expect((await hall.api.call('stats')).totalGames).toBe(1);

    const { gameId } = await caller.create();
    await expect(page.locator('.seeds')).toContainText("Player's seed <i>አበበ 7");
    await hall.api.call('endGame', { params: { gameId }, body: {} });
    expect(await hall.api.call('proof', { params: { gameId } })).toMatchObject({
      seedHash,
      clientSeed: '<i>አበበ 7',
    });
    expect(await caller.stored('clientSeed')).toBe('');
  });
});

test('a blocked hall finishes its game and starts no other', async ({
  page,
  caller,
  hall,
  server,
}) => {
  const body = { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10) };
  const game = await hall.api.call('startGame', { body });
  const { api } = await server.signIn('super', SUPER_PASSWORD);
  await api.send('block', { params: { adminId: hall.adminId }, body: {} });
  await caller.joinAt(game, 75);
  await caller.check(1);
  await caller.endByKeys();
  await caller.sell('1-3');
  expect(await caller.lastGame()).toMatchObject({ status: 'finished', winnerCards: [1] });
  await page.locator('.create button').click();
  await expect(caller.toast('This account is blocked')).toBeVisible();
});

test('a reseller is sent to its own page', async ({ page, caller, hall, server }) => {
  const { api } = await server.signIn('super', SUPER_PASSWORD);
  const username = `seller-of-${hall.username}`;
  await api.call('register', {
    body: { username, password: PASSWORD, role: 'reseller', prefixes: [`${username}-`] },
  });
  await page.goto('/login');
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/shashemene/);
  expect(await caller.stored('token')).toBeNull();
});

test('on a backend with only the base API a game plays, and none of this is offered', async ({
  page,
  caller,
}) => {
  await page.route('**/capabilities', (route) => route.fulfill({ status: 404, json: {} }));
  const asked = [];
  page.on('request', (request) => asked.push(request.url().split(/\/api(?=\/)/)[1]));
  await caller.open('/dashboard');
  await caller.sell('1-3');
  await expect(page.locator('.wallet b')).toHaveText('10,000 Birr');
  await expect(page.locator('.commitment')).toBeHidden();
  const { gameId } = await caller.create();
  await caller.check(2);
  await page.keyboard.press('F12');
  await page.keyboard.press('e');
  await expect(caller.dialog.locator('footer button')).toHaveText(['Keep playing', 'End the game']);
  await page.getByRole('button', { name: 'End the game' }).click();
  await expect.poll(async () => (await caller.lastGame()).status).toBe('finished');
  expect([
    ...new Set(asked.filter((path) => /^\/(game|inspect|admin\/requests)/.test(path))),
  ]).toEqual(['/game/start', `/game/isWinner/${gameId}/2`, `/game/${gameId}/end`]);
});
