import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import type { Page } from '@playwright/test';
import { NetworkPage } from '../support/network-page';
import { moveTo, openOffice, passGate, play } from '../support/office-page';
import { PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

const UNKNOWN = 'The outcome is not known';

/** Every write reaches the server, and no answer comes back, until the function it gives is called. */
async function loseAnswers(page: Page) {
  let isLosing = true;
  await page.route('**/api/**', async (route) => {
    if (!isLosing || route.request().method() === 'GET') return route.fallback();
    await route.fetch();
    await route.abort();
  });
  return () => (isLosing = false);
}

/** React draws nothing that can wait, until the function it gives is called. */
async function holdRenders(page: Page) {
  const release = await page.evaluateHandle(() => {
    // Its scheduler asks for each turn with an empty message.
    const { postMessage } = MessagePort.prototype;
    const held = [];
    MessagePort.prototype.postMessage = function (message) {
      if (message === null) held.push(this);
      else postMessage.call(this, message);
    };
    return () => {
      MessagePort.prototype.postMessage = postMessage;
      for (const port of held) port.postMessage(null);
    };
  });
  return () => release.evaluate((call) => call());
}

/** The form must say so and take no edit. Gives the function that mends the line. */
async function sendWithoutAnswer(page: Page, send: () => Promise<unknown>) {
  const mendLine = await loseAnswers(page);
  await send();
  await expect(page.getByText(UNKNOWN)).toBeVisible();
  await expect(page.locator('form input:enabled')).toHaveCount(0);
  await expect(page.getByText(/Failed|not saved$/)).toHaveCount(0);
  return mendLine;
}

/** The form must then find out by itself. The page's clock must be fake. */
async function sendAndLoseAnswer(page: Page, send: () => Promise<unknown>) {
  const mendLine = await sendWithoutAnswer(page, send);
  mendLine();
  await expect(async () => {
    await page.clock.fastForward(2000);
    await expect(page.getByText(UNKNOWN)).toHaveCount(0, { timeout: 500 });
  }).toPass();
}

test("each of the super-admin's forms that moves money counts once when its answer is lost", async ({
  page,
  server,
}) => {
  const admin = new NetworkPage(page);
  const password = SUPER_PASSWORD;
  const lose = (values) => sendAndLoseAnswer(page, () => admin.submit(values));
  await page.clock.install();
  await admin.signIn('/admin?q=lossy');

  const { hall, wallet } = await test.step('registering with a first credit', async () => {
    await admin.button('Register a hall').click();
    await lose({ username: 'lossy', password: PASSWORD, initialWallet: '1000' });
    await expect(admin.dialog).toContainText("The owner's passcode was lost on the way.");
    await admin.closeHandOver('/login');
    const hall = await server.signIn('lossy', PASSWORD);
    const wallet = async () => (await hall.api.call('stats')).wallet;
    expect(await wallet()).toBe(1000);
    return { hall, wallet };
  });

  await test.step('a top-up, after one that was given up', async () => {
    // A top-up that is given up on does not stand in for a later one with the same values.
    const mendLine = await loseAnswers(page);
    await admin.button('Top up: lossy (Cartella 1)').click();
    await admin.submit({ amount: '10000', password });
    await expect(page.getByText(UNKNOWN)).toBeVisible();
    await page.keyboard.press('Escape');
    await admin.button('Stop trying').click();
    await expect(admin.row('lossy')).toContainText('11,000.00');
    mendLine();
    await admin.button('Top up: lossy (Cartella 1)').click();
    await lose({ amount: '10000', password });
    await expect(page.getByRole('region', { name: 'Top-up' })).toContainText('afterwards21,000.00');
  });

  await test.step('a reversal', async () => {
    await admin.button('Reverse').click();
    await lose({ note: 'Twice', password });
    await expect(page.getByRole('region', { name: 'Reversal' })).toBeVisible();
    expect(await wallet()).toBe(11_000);
  });

  await test.step('granting a void and credit', async () => {
    const { gameId } = await play(hall);
    await hall.api.call('requestVoid', { params: { gameId }, body: { reason: 'Wrong bet' } });
    await hall.api.call('requestCredit', { body: { amount: 30_000, paymentMethod: 'cash' } });
    await moveTo(page, '/admin/requests?q=lossy');
    for (const request of ['Wrong bet', '30,000.00']) {
      await admin.row(request).getByRole('button', { name: 'Grant' }).click();
      await lose({ password });
      await expect(admin.dialog).toHaveCount(0);
    }
    expect(await wallet()).toBe(41_000);
  });

  await test.step('issuing credit', async () => {
    const { api } = await server.signIn('super', password);
    const ownWallet = async () => (await api.call('networkSummary', { query: {} })).account.wallet;
    const before = await ownWallet();
    await page.getByRole('link', { name: 'Back to the halls' }).click();
    await admin.button('Issue credit').click();
    await lose({ amount: '50000', password });
    await expect(page.getByRole('region', { name: 'Credit issued' })).toBeVisible();
    expect(await ownWallet()).toBe(before + 50_000);
  });
});

test("each of a hall's forms that moves or promises money counts once when its answer is lost", async ({
  page,
  hall,
  caller,
}) => {
  const office = new NetworkPage(page);
  const lose = (values) => sendAndLoseAnswer(page, () => office.submit(values));
  const losePress = (name) => sendAndLoseAnswer(page, () => office.button(name).last().click());
  const { gameId } = await play(hall);
  await page.clock.install();

  await test.step('closing a shift, on a laptop that draws more slowly than the answer comes', async () => {
    await openOffice(page, hall, '/reports/shifts');
    await office.button('Close the shift').click();
    const values = { cashier: 'Abebe', countedCash: '200' };
    const mendLine = await sendWithoutAnswer(page, () => office.submit(values));
    const draw = await holdRenders(page);
    mendLine();
    await expect(page).toHaveURL(/\/show$/);
    await draw();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shift close 1');
    expect(await hall.api.call('shiftCloses', { query: {} })).toHaveLength(1);
  });

  await test.step('asking for a void and for credit', async () => {
    await moveTo(page, `/reports/games/1_${gameId}/show`);
    await office.button('Ask to void').click();
    await lose({ reason: 'Wrong bet' });
    await office.go('Requests');
    await office.button('Ask for credit').click();
    await lose({ amount: '10000' });
    await expect(office.rows).toHaveText([/10,000.00/, /Wrong bet/]);
  });

  await test.step('bonuses and presets', async () => {
    await moveTo(page, '/reports/bonuses');
    await passGate(page);
    await office.button('New bonus').click();
    await office.button('Tomorrow').click();
    await lose({ name: 'Genna', bonusValue: '50' });
    await expect(office.rows).toHaveText([/^Genna/]);
    await office.button('Delete: Genna').click();
    await losePress('Delete');
    await expect(page.getByText('There is no bonus yet.')).toBeVisible();
    await page.getByRole('tab', { name: 'Presets' }).click();
    await office.button('New preset').click();
    await lose({ name: 'Timket', bonusValue: '50' });
    await expect(office.rows).toHaveText([/^Timket/]);
  });

  await test.step('free games', async () => {
    await moveTo(page, '/reports/free-games');
    await passGate(page);
    for (const mode of ['Single', 'Random', 'Bulk']) {
      await page.getByRole('tab', { name: mode }).click();
      await expect(page.getByRole('tab', { name: mode, selected: true })).toBeVisible();
      await office.button('Tomorrow').click();
      // The single one is at the coming hour, which a plan would skip.
      const hour = `${String((new Date().getUTCHours() + 15) % 24).padStart(2, '0')}:00`;
      if (mode === 'Bulk') await page.getByRole('button', { name: `(${hour})` }).click();
      await losePress('Schedule');
    }
    const token = await caller.gateToken('free-games');
    expect(await hall.api.call('freeGames', { token, query: {} })).toHaveLength(3);
  });

  await test.step('saving a deck', async () => {
    await moveTo(page, '/reports/settings?tab=cards');
    await passGate(page);
    await office.button('Generate cards').click();
    await office.submit({ count: '3' });
    await losePress('Save the deck');
    await expect(page.getByText('In play: your own deck of 3 cards')).toBeVisible();
    await expect(office.button('Print')).toBeVisible();
  });
});

test('a change to a reseller says what happened on each deployment, and offers the rest', async ({
  page,
  server,
}) => {
  const admin = new NetworkPage(page);
  const setSecondDown = (isDown) =>
    isDown ? page.route('**/v2/api/**', (route) => route.abort()) : page.unrouteAll();
  await page.clock.install();
  await admin.signIn('/admin/resellers?q=halfway');

  await admin.button('Register a reseller').click();
  await setSecondDown(true);
  await admin.submit({ username: 'halfway', password: PASSWORD, prefixes: 'half-' });
  await expect(admin.dialog).toContainText(/Cartella 1: Done\.\s+Cartella 2: No answer came/);
  await expect(page.locator('form input:enabled')).toHaveCount(0);
  await setSecondDown(false);
  await admin.closeHandOver('/shashemene');
  await expect(admin.rows).toHaveCount(2);

  const reseller = new NetworkPage(await page.context().newPage(), 'halfway', PASSWORD);
  const hall = await server.newHall({ name: 'half-one', deployment: '2' });
  const { api } = await server.signIn('super', SUPER_PASSWORD, '2');
  await api.call('block', { params: { adminId: hall.adminId } });
  await reseller.signIn(`/shashemene/2_${hall.adminId}/show`);
  await expect(reseller.page.getByText('Blocked by the super-admin')).toBeVisible();
  await expect(reseller.button('Unblock')).toHaveCount(0);

  await setSecondDown(true);
  await admin.button('More: halfway (Cartella 1)').click();
  await page.getByRole('menuitem', { name: 'Block' }).click();
  await admin.button('Block').click();
  await expect(admin.dialog).toContainText(/Cartella 1: Done\.\s+Cartella 2: Not done\./);

  await reseller.go('Halls');
  await expect(reseller.page.getByRole('alert')).toHaveText(
    /^Your account is blocked on Cartella 1,/,
  );

  await setSecondDown(false);
  await admin.button('Send the rest').click();
  await expect(admin.dialog).toHaveCount(0);
  for (const deployment of DEPLOYMENTS)
    await expect(server.signIn('halfway', PASSWORD, deployment)).rejects.toThrow(/blocked/);
});
