import { cardsUpTo } from '../support/caller-page';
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
  await page.goBack();
  await caller.postCalls(game, 5, 2);
  await page.locator('.open-games .primary').click();
  await expect(caller.totalCalls).toHaveText('5');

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

  // An open screen would hear of the other calls by itself, and give the game up.
  const liveUrl = page.url();
  await page.goto('about:blank');
  await caller.postCalls(game, 9, 5);
  await page.goto(liveUrl);
  await expect(caller.totalCalls).toHaveText('9');

  await page.goto('about:blank');
  await caller.postCalls(game, 12, 9);
  const release = await caller.hold('**/api/**');
  await page.goto(liveUrl);
  await expect(caller.totalCalls).toHaveText('9', { timeout: 6000 });
  release();
  await expect(caller.toast('played on in another window')).toBeVisible();
  await expect(page).toHaveURL('/dashboard');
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
  const release = await caller.hold('**/events');
  await endElsewhere(hall, left);
  await endElsewhere(hall, played);
  await caller.check(1);
  release();
  await expect(caller.toast('already been ended')).toBeVisible();
  await expect(page.locator('.open-games .row')).toHaveText([/Game 2/]);

  await caller.toast('already been ended').click();
  await endElsewhere(hall, listed);
  await page.locator('.open-games .primary').click();
  await expect(caller.toast('already been ended')).toBeVisible();
  await expect(page.locator('.open-games')).toBeHidden();
  await expect(page).toHaveURL('/dashboard');
});

test('End tells of a winner that only the server knows, and a claim outlives its refused record', async ({
  page,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  const contested = await hall.api.call('startGame', { body });
  await caller.postCalls(contested, 74);
  await caller.joinAt(game, 75);
  await hall.api.call('isWinner', {
    params: { gameId: game.gameId, cardNumber: '2' },
    body: { calledNumbers: game.calledNumbers },
  });
  await caller.check(1);
  await caller.endByKeys();
  await expect(caller.toast('Pay only this:')).toContainText('Card 2, 80 Birr');

  await caller.resume(contested);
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
