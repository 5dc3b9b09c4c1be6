import { randomBytes, randomUUID } from 'node:crypto';
import { cardsUpTo } from '../support/caller-page';
import { NetworkPage } from '../support/network-page';
import { expectAccessible, openOffice, passGate } from '../support/office-page';
import { PASSCODE, ServerProcess, SUPER_PASSWORD } from '../support/server-process';
import { expect, test as sharedTest } from './fixtures';

/** Ten cards at 20 Birr: a commission of 40. */
const offlineGame = (sequence: number) => ({
  ...{ type: 'game', sequence, gameId: randomUUID(), startedAt: new Date().toISOString() },
  ...{ serverSeed: randomBytes(32).toString('hex'), isEnded: true },
  ...{ bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10) },
});

// On a shared server, other tests' halls can push this one off the first page of Needs Attention.
const test = sharedTest.extend<{ ownServer: ServerProcess }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  ownServer: async ({}, use) => {
    const server = await new ServerProcess().start();
    await use(server);
    await server.dispose();
  },
  baseURL: ({ ownServer }, use) => use(ownServer.url),
  hall: async ({ ownServer }, use) => use(await ownServer.newHall()),
});

test('the owner follows an outage to its games, and a lost laptop is settled', async ({
  page,
  hall,
}) => {
  const office = new NetworkPage(page);
  await openOffice(page, hall, '/reports/games');
  await expect(office.figure('Wallet')).toContainText('10,000.00');
  await expect(page.locator('body')).not.toContainText(/reserve|offline/i);

  const { token } = await hall.api.call('gate', {
    body: { feature: 'settings', username: hall.username, passcode: PASSCODE },
  });
  const { id, secret } = await hall.api.call('keepReserve', {
    token,
    body: { deviceId: 'laptop', amount: 1000 },
  });
  const items = [1, 2, 2].map(offlineGame);
  await hall.api.call('deliverBatch', { params: { id }, body: { from: 0, items, secret } });
  await hall.api.call('updateHallRules', { token, body: { requiresCashier: true } });

  await test.step('the laptop shows an outage only to the owner', async () => {
    await page.goto('/reports/reserve');
    await passGate(page);
    await expect(office.figure('Reserve')).toContainText('920.00');
    await expect(page.getByRole('menuitem', { name: 'Offline Reserve' })).toBeVisible();
    await expect(office.button('Settle')).toHaveCount(0);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'See the games' }).click();
    await expect(office.row('Played offline')).toHaveCount(2);
  });

  await test.step('a refused game leads the super-admin to the reserve', async () => {
    await office.signIn('/admin');
    await page.getByRole('menuitem', { name: 'Needs Attention' }).click();
    await office.row('Refused delivery').getByRole('link', { name: 'Reserve' }).click();
    await expect(office.row('Another game has sequence 2')).toContainText('Bet: 20 Birr');

    await office.button('Reserve cap').click();
    await expect(office.dialog.getByRole('textbox')).toHaveValue('20000');
    await office.submit({ cap: '0' });
    await expect(page.getByText('has switched reserves off')).toBeVisible();

    await office.button('Settle').click();
    await office.dialog.getByRole('radio', { name: /Refund/ }).check();
    await office.submit({ password: SUPER_PASSWORD });
    await expect(office.row('Refunded by the reseller')).toContainText('920.00');
    await expect(office.figure('Balance')).toContainText('9,920.00');
    await office.go('Audit Log');
    await expect(office.row('Closed a reserve')).toContainText('Refunded');
  });
});
