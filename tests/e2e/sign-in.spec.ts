import { createHash } from 'node:crypto';
import { chooseLanguage } from '../support/choose-language';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

async function signIn(page, username, password = PASSWORD) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await page.getByLabel('Password').press('Enter');
}

test('the version choice picks the deployment, and a refusal keeps what was typed, and each hall keeps its sale', async ({
  page,
  caller,
  server,
}) => {
  const hall = await server.newHall({ deployment: '2', wallet: 777 });
  await page.goto('/login');

  await test.step('a refusal keeps what was typed', async () => {
    await expect(page.locator('.sign-in-balls .ball')).toHaveCount(5);
    await page.getByRole('button', { name: 'Play Bingo!' }).click();
    await expect(caller.toast('Enter your username and password.')).toBeVisible();
    await signIn(page, hall.username);
    await expect(caller.toast('The username or password is wrong.')).toBeVisible();
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
  });

  await test.step('the version choice picks the deployment', async () => {
    await page.getByLabel('Cartella 2').check();
    await page.getByRole('button', { name: 'Play Bingo!' }).click();
    await expect(page.locator('.wallet')).toContainText('777 Birr');
    expect(await caller.stored('apiVersion')).toBe(createHash('sha256').update('2').digest('hex'));
    expect([await caller.stored('adminId'), await caller.stored('username')]).toEqual([
      hall.adminId,
      hall.username,
    ]);
  });

  await test.step('logging out ends the token', async () => {
    await caller.sell('4 8');
    await page.locator('.commitment').click();
    await page.getByLabel("Player's seed").fill('lucky');
    await page.keyboard.press('Enter');
    const token = await caller.stored('token');
    await page.getByRole('button', { name: 'Logout' }).click();
    await expect(page).toHaveURL('/login');
    expect(await caller.stored('token')).toBeNull();
    await expect
      .poll(() => hall.api.call('validateToken', { token }).catch((error) => error.status))
      .toBe(401);
  });

  await test.step('each hall keeps its own sale', async () => {
    const sold = page.locator('.card-grid [aria-pressed=true]');
    await page.getByLabel('Cartella 1').check();
    await signIn(page, caller.hall.username);
    await expect(page.locator('.commitment u')).toHaveText('add a seed');
    await caller.sell('1');
    await expect(sold).toHaveText(['1']);
    await page.getByRole('button', { name: 'Logout' }).click();
    await page.getByLabel('Cartella 2').check();
    await signIn(page, hall.username);
    await expect(page.locator('.commitment u')).toHaveText('lucky');
    await expect(sold).toHaveText(['4', '8']);
  });
});

test('the plain sign-in finds the deployment by itself, and a game plays over plain http', async ({
  page,
  caller,
  server,
}) => {
  const hall = await server.newHall({ deployment: '2', name: '<b>ፒያሳ</b>' });
  await page.goto(server.url.replace('127.0.0.1', 'hall.test'));
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(0);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await signIn(page, ` ${hall.username.toUpperCase()} `);
  await expect(page.locator('.wallet')).toContainText('<b>ፒያሳ</b>');
  await caller.sell('1-3');
  await caller.create();
  await caller.callUpTo(1);
});

test('every screen sends a stranger or a stale token to sign in', async ({ page, caller }) => {
  await page.goto('/dashboard');
  await expect(page).toHaveURL('/login');
  for (const path of [
    '/multiplier',
    '/abazh',
    '/game-in-progress',
    '/game-in-progress2',
    '/all-cards',
    '/settings',
  ]) {
    await page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);
    await expect(page).toHaveURL('/login');
  }
  await caller.open('/settings', { token: 'stale' });
  await expect(page).toHaveURL('/login');
  expect(await caller.stored('token')).toBeNull();
});

test('a token that cannot be checked is tried four times, and then kept', async ({
  page,
  caller,
}) => {
  await page.clock.install();
  let tries = 0;
  await page.route('**/validate-token', (route) =>
    route.fulfill({ status: 503, body: String(++tries) }),
  );
  await caller.open('/settings');
  const aSecondLater = () => page.clock.fastForward(1000).then(() => tries);
  await expect.poll(aSecondLater, { intervals: [50] }).toBe(4);
  for (let second = 0; second < 10; second++) await aSecondLater();
  expect([tries, new URL(page.url()).pathname]).toEqual([4, '/settings']);
});

test('too many attempts lead to the blocked page, in either language', async ({ page }) => {
  await page.route('**/admin/login', (route) =>
    route.fulfill({ status: 429, json: { message: 'Slow down' } }),
  );
  await page.goto('/login');
  await signIn(page, 'anyone');
  await expect(page).toHaveURL('/blocked');
  await expect(page.getByRole('main')).toContainText(
    'Access BlockedYour IP has been blocked due to too many failed attempts.',
  );
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await chooseLanguage(page, 'am');
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('መግባት ታግዷል');
  await expect(page.locator('html')).toHaveAttribute('lang', 'am');
});

test('an unknown address is explained', async ({ page }) => {
  expect((await page.goto('/nowhere')).status()).toBe(404);
  await expect(page.getByRole('main')).toContainText('Unexpected Application Error!404 Not Found');
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
});

test('a refusal at sign-in is given in Amharic', async ({ page, caller, hall }) => {
  await page.goto('/login');
  await page.getByLabel('Username').fill(hall.username);
  await page.getByLabel('Password').fill('not-the-one');
  await chooseLanguage(page, 'am');
  await page.getByRole('button', { name: 'ቢንጎ ተጫወት!' }).click();
  await expect(caller.toast('የተጠቃሚ ስሙ ወይም የይለፍ ቃሉ ትክክል አይደለም።')).toBeVisible();
});

test('a part of the app that will not load is explained', async ({ page, caller }) => {
  await page.route('**/Gallery.*.chunk.js', (route) => route.abort());
  await caller.open('/all-cards');
  await expect(page.getByRole('alert')).toHaveText('Loading chunk gallery failed. (error)');

  await page.getByRole('link', { name: 'New game' }).click();
  await caller.sell('1-3');
  await page.context().setOffline(true);
  await page.keyboard.press('l');
  await expect(caller.toast('This part needs the server')).toBeVisible();
  await page.context().setOffline(false);
  // A browser that will not fetch it again reloads the page, and the next press opens it.
  await expect(async () => {
    await page.keyboard.press('l');
    await expect(caller.dialog).toContainText('No games have been played', { timeout: 1000 });
  }).toPass();
  await expect(page.locator('.card-grid [aria-pressed=true]')).toHaveCount(3);
});
