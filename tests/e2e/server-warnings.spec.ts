import { join } from 'node:path';
import { CallerPage, cardsUpTo } from '../support/caller-page';
import { execIn } from '../support/data-folders';
import { NetworkPage } from '../support/network-page';
import { PASSWORD, ServerProcess, SUPER_PASSWORD } from '../support/server-process';
import { expect, test as base } from './fixtures';

const test = base.extend<{ own: ServerProcess }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  own: async ({}, use) => {
    const server = await new ServerProcess({ BINGO_KEEP_BACKUPS: '14' }).start();
    await use(server);
    await server.dispose();
  },
});

test('a clock behind the newest record is shown to the cashier and the super-admin', async ({
  page,
  own,
}) => {
  const hall = await own.newHall();
  await own.stop();
  const misdate = "update audit_log set created_at = '2037-03-01T00:00:00.000Z'";
  execIn(join(own.dataDir, 'deployment-1.sqlite'), misdate);
  await own.start();

  await new CallerPage(page, hall).open(`${own.url}/dashboard`);
  await expect(page.locator('.status-bar')).toContainText("Check the server's clock");

  const admin = new NetworkPage(page);
  await admin.signIn(`${own.url}/admin`);
  const warning = page.getByRole('alert').filter({ hasText: 'its newest record is from' });
  await warning.getByRole('button', { name: 'The clock is right' }).click();
  await admin.dialog.getByRole('button', { name: 'The clock is right' }).click();
  // An open dialog hides the page's roles, so the warning would count as gone at once.
  await expect(admin.dialog).toHaveCount(0);
  await expect(warning).toBeHidden();
  expect((await hall.api.call('nextGame')).clockWarning).toBeUndefined();
});

test('the super-admin sees the age of the last backup, a failed one and a low disk', async ({
  page,
  own,
}) => {
  await own.run('backup', '--daily');
  await new NetworkPage(page).signIn(`${own.url}/admin`);
  await expect(page.getByText('The last good backup is less than an hour old.')).toBeVisible();

  const json = {
    serverTime: '2027-01-04T09:00:00Z',
    backup: { lastGoodAt: '2027-01-01T08:00:00Z', failure: 'The disk is full.', isOverdue: true },
    disks: [{ holds: 'backups', freeBytes: 3 * 2 ** 20, isLow: true }],
  };
  await page.route('**/server-status', (route) => route.fulfill({ json }));
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText([
    'The disk that holds the backups has only 3 MB free.',
    'The last good backup is 3 days old. The daily backup failed: The disk is full.',
  ]);
});

test("a retired hall counts in today's profit, and its reseller finds it", async ({
  page,
  own,
}) => {
  const { api } = await own.signIn('super', SUPER_PASSWORD);
  const reseller = { username: 'adama', password: PASSWORD, prefixes: ['adama-'] };
  await api.call('register', { body: { ...reseller, role: 'reseller' } });
  const hall = await own.newHall({ name: 'adama-old' });
  const body = { isTest: false, isRetired: true };
  await api.call('setFlags', { params: { adminId: hall.adminId }, body });
  await hall.api.call('startGame', {
    body: { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10) },
  });

  const office = new NetworkPage(page, reseller.username, PASSWORD);
  await office.signIn(`${own.url}/shashemene`);
  await expect(page.getByRole('group', { name: /^Today's profit/ })).toContainText('40.00');
  await page.getByLabel('Show').selectOption('retired');
  await expect(office.rows).toContainText(['adama-old']);
});
