import { CallerPage, cardsUpTo, silenceClips } from '../support/caller-page';
import { expect, test } from './fixtures';

const body = { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10) };
const endElsewhere = (hall, { gameId }) =>
  hall.api.call('endGame', { params: { gameId }, body: {} });

test("the server's longer record replaces a shorter or damaged one, unless the server does not answer", async ({
  page,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  await caller.joinAt(game, 2);

  await test.step('a longer record replaces a shorter one on Resume', async () => {
    await page.goBack();
    await caller.postCalls(game, 5, 2);
    await page.locator('.open-games .primary').click();
    await expect(caller.totalCalls).toHaveText('5');
  });

  await test.step('it replaces a damaged one', async () => {
    await page.goBack();
    await page.locator('.card-grid').waitFor();
    await page.evaluate(
      (id) =>
        new Promise((resolve) => {
          const opening = indexedDB.open('bingo-hall');
          opening.onsuccess = () => {
            const store = opening.result.transaction('events', 'readwrite').objectStore('events');
            store.put([null], id).onsuccess = () =>
              (store.transaction.oncomplete = () => resolve(null));
          };
        }),
      game.gameId,
    );
    await page.reload();
    await page.locator('.open-games .primary').click();
    await expect(caller.totalCalls).toHaveText('5');
  });

  let liveUrl;
  await test.step('it replaces a shorter one on a reload', async () => {
    // An open screen would hear of the other calls by itself, and give the game up.
    liveUrl = page.url();
    await page.goto('about:blank');
    await caller.postCalls(game, 9, 5);
    await page.goto(liveUrl);
    await expect(caller.totalCalls).toHaveText('9');
  });

  await test.step('the game opens without an answer, and gives way when one comes', async () => {
    await page.goto('about:blank');
    await caller.postCalls(game, 12, 9);
    const release = await caller.hold('**/api/**');
    await page.goto(liveUrl);
    await expect(caller.totalCalls).toHaveText('9', { timeout: 6000 });
    release();
    await expect(caller.toast('played on in another window')).toBeVisible();
    await expect(page).toHaveURL('/dashboard');
  });
});

test('a game that was ended elsewhere pays nothing, and is no longer offered', async ({
  page,
  caller,
  hall,
}) => {
  const start = () => hall.api.call('startGame', { body });
  const [played, listed, left] = [await start(), await start(), await start()];
  await caller.joinAt(left, 1);
  await caller.postCalls(played, 75);
  for (const game of [listed, played]) {
    await page.goBack();
    await caller.resume(game);
  }

  await test.step('a claim in a game that has ended pays nothing', async () => {
    const release = await caller.hold('**/events');
    await endElsewhere(hall, left);
    await endElsewhere(hall, played);
    await caller.check(1);
    release();
    await expect(caller.toast('already been ended')).toBeVisible();
    await expect(page.locator('.open-games .row')).toHaveText([/Game 2/]);
  });

  await test.step('an ended game cannot be resumed', async () => {
    await caller.toast('already been ended').click();
    await endElsewhere(hall, listed);
    await page.locator('.open-games .primary').click();
    await expect(caller.toast('already been ended')).toBeVisible();
    await expect(page.locator('.open-games')).toBeHidden();
    await expect(page).toHaveURL('/dashboard');
  });
});

test('End tells of a winner that only the server knows', async ({ page, caller, hall }) => {
  const game = await hall.api.call('startGame', { body });
  await caller.joinAt(game, 75);
  // A heartbeat's answer would tell of the claim before End does.
  await page.route('**/events', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, claimsElsewhere: undefined } });
  });
  await hall.api.call('isWinner', {
    params: { gameId: game.gameId, cardNumber: '2' },
    body: { calledNumbers: game.calledNumbers },
  });
  await caller.check(1);
  await caller.endByKeys();
  await expect(caller.toast('Pay only this:')).toContainText(/80 Birr each: (1, 2|2, 1)/);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a claim outlives its refused record', async ({ page, caller, hall }) => {
  const contested = await hall.api.call('startGame', { body });
  await caller.joinAt(contested, 74);
  const release = await caller.hold('**/events');
  await caller.postCalls(contested, 75, 74);
  await caller.check(3);
  release();
  await expect(caller.toast('played on in another window')).toBeVisible();
  await expect(page).toHaveURL('/dashboard');
  expect((await endElsewhere(hall, contested)).winners).toEqual([{ card: 3, amount: 160 }]);
});

test('a forgotten tab follows a new sign-in, and does not wipe it', async ({
  page,
  server,
  caller,
  hall,
}) => {
  await caller.open('/dashboard');
  await expect(page.locator('.wallet')).toContainText('10,000');
  const { token, adminId, username } = await server.newHall();
  await caller.store({ token, adminId, username });
  await hall.api.call('logout');
  await page.evaluate(() => void setTimeout(() => dispatchEvent(new Event('focus'))));
  await expect(page.locator('.wallet')).toContainText(username);
  expect(await caller.stored('token')).toBe(token);
});

test('a device that takes a game over repeats no ball, and hears of a win that the other found offline', async ({
  page,
  browser,
  baseURL,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  const { winningCard, winningCalls, calledNumbers } = game;
  await caller.joinAt(game, winningCalls - 3);
  const other = new CallerPage(await browser.newPage({ baseURL, serviceWorkers: 'block' }), hall);
  await silenceClips({ context: other.page.context() });
  let takeOvers = 0;
  other.page.on('request', (request) => (takeOvers += Number(request.url().endsWith('take-over'))));

  await test.step('End asks before it takes the game over', async () => {
    await other.open('/dashboard');
    await other.page.locator('.open-games').getByRole('button', { name: 'End' }).click();
    await other.dialog.getByRole('button', { name: 'Keep playing' }).click();
    expect(takeOvers).toBe(0);
  });

  await test.step('the first device finds a win offline', async () => {
    await page.route('**/api/**', (route) => route.abort());
    await caller.callUpTo(winningCalls);
    await caller.check(winningCard);
    await caller.endByKeys();
    await page.locator('.outbox-button').waitFor();
  });

  await test.step('the second asks which ball was heard last', async () => {
    await other.page.locator('.open-games .primary').click();
    await expect(other.dialog).toContainText('may have gone on there');
    await other.page.keyboard.type(`${calledNumbers[winningCalls - 2].slice(1)}\n`);
    await other.dialog.getByRole('button', { name: 'Mark 2 more balls as called' }).click();
    await expect(other.totalCalls).toHaveText(String(winningCalls - 1));
  });

  await test.step('it hears of the win, and ends the game', async () => {
    await page.unrouteAll();
    await page.getByRole('button', { name: 'refused by the server' }).waitFor();
    await other.hurryHeartbeat();
    await expect(other.dialog).toContainText(`Card ${winningCard} won on another device`);
    await expect(other.dialog).toContainText('Winning Amount: 160 Birr');
    await other.endByKeys();
    await expect(other.page).toHaveURL('/dashboard');
    await expect(other.page.locator('.toast.error')).toHaveCount(0);
    expect(await caller.lastGame()).toMatchObject({
      status: 'finished',
      winnerCards: [winningCard],
    });
    await other.page.close();
  });
});

test('a paused device that has lost its game calls no ball when it is resumed', async ({
  page,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  await caller.joinAt(game, 2);
  await hall.api.call('takeOver', { params: { gameId: game.gameId }, body: { deviceId: 'other' } });
  const sent = [];
  page.on('request', (request) => sent.push(...(request.postDataJSON()?.events ?? [])));
  await caller.playButton.click();
  await expect(page).toHaveURL('/dashboard');
  expect(sent.filter(({ calls }) => calls > 2)).toEqual([]);
});
