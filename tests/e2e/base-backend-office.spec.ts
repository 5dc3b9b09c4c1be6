import { hostAppsOnBaseBackend } from '../support/base-backend';
import { NetworkPage } from '../support/network-page';
import { passGate, play, readExport } from '../support/office-page';
import { PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { expect, test as withServer } from './fixtures';

const test = withServer.extend<{ site: { url: string } }>({
  site: async ({ server }, use) => {
    const site = await hostAppsOnBaseBackend(server);
    await use(site);
    await site.dispose();
    expect(site.strays).toEqual([]);
  },
});

test("a hall's reports and promotions work on a backend with only the base API", async ({
  page,
  site,
  hall,
  caller,
}) => {
  for (let game = 0; game < 45; game++) await play(hall);
  await play(hall, { gameType: 'house' });
  await caller.addBonus();
  const office = new NetworkPage(page);
  await page.goto(`${site.url}/login`);
  await page.getByLabel('Username').fill(hall.username);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Reports' }).click();
  await expect(office.figure('Wallet')).toContainText('8,160.00');
  await expect(office.figure('Net profit')).toContainText('1,840.00');
  await expect(office.figure('Till cash')).toHaveCount(0);
  await expect(
    page.getByRole('menuitem', { name: /Statement|Shift|Requests|Settings/ }),
  ).toHaveCount(0);

  await office.go('Recent Games');
  await office.button('Load More').click();
  await expect(page.getByText('Showing 40 out of 46 games')).toBeVisible();
  await expect(page.getByRole('columnheader')).toHaveText([
    'Date',
    'Bet Amount',
    'Players',
    'Total Bet Amount',
    'Profit',
    'Status',
  ]);
  const exported = await readExport(page, 'CSV');
  expect(new Set(exported.map((game) => game['Game id'])).size).toBe(46);
  expect(exported.at(-1)).toMatchObject({ Profit: 40, Commission: null, Bonus: null });

  await office.go('Online Games');
  await page.getByRole('tab', { name: 'Detailed Games' }).click();
  await expect(page.getByText('Showing 1 out of 1')).toBeVisible();

  await page.getByRole('menuitem', { name: 'Bonus Management' }).click();
  await passGate(page, 'not the password');
  await expect(page.getByText('Invalid credentials')).toBeVisible();
  await passGate(page, PASSWORD);
  await expect(office.row('Holiday')).toBeVisible();
  await page.getByRole('tab', { name: 'Presets' }).click();
  await office.button('New preset').click();
  await office.submit({ name: 'Timket', bonusValue: '50' });
  await expect(office.button('Edit: Timket')).toBeVisible();
  await expect(office.button('Delete: Timket')).toHaveCount(0);

  // Another device has switched it on, and this page does not know yet.
  const token = await caller.gateToken('bonuses');
  const [{ _id: id }] = await hall.api.call('presets', { token });
  await hall.api.call('togglePreset', { token, params: { id } });
  await page.getByRole('switch', { name: 'Timket' }).click();
  await expect(page.getByRole('switch', { name: 'Timket' })).toBeChecked();
});

test('the super-admin registers and tops up a hall on a backend with only the base API', async ({
  page,
  site,
  server,
}) => {
  await play(await server.newHall({ name: 'dilla' }));
  await server.newHall({ name: 'dilla-old' });
  const admin = new NetworkPage(page);
  await admin.signIn(`${site.url}/admin?q=dilla`);
  await expect(page.getByRole('menuitem')).toHaveText([
    'Halls',
    'Recent Transactions',
    'Last 200 Games',
    'Profit',
    'Multiplier Bingo',
    'Inspect Attempts',
  ]);
  await admin.register('dilla', '2');
  await admin.button('Top up: dilla (Cartella 2)').click();
  await page.route('**/update/wallet', (route) => route.abort(), { times: 1 });
  await admin.submit({ amount: '30,000', password: SUPER_PASSWORD });
  await expect(admin.dialog).toContainText('Check before you send it again.');
  await expect(admin.button('Send again')).toHaveCount(0);
  await admin.button('Close').last().click();
  await admin.button('Top up: dilla (Cartella 2)').click();

  const amounts = [];
  page.on(
    'request',
    (request) => request.method() === 'PUT' && amounts.push(request.postDataJSON().amount),
  );
  await admin.submit({ amount: '30,000', password: SUPER_PASSWORD });
  await expect(admin.dialog).toBeHidden();
  await page.getByRole('button', { name: 'Balance', exact: true }).click();
  await expect(admin.rows).toHaveText([
    /^dillaCartella 230,000.000/,
    /^dillaCartella 19,960.00140.007.00/,
  ]);
  expect(amounts).toEqual([30_000, -30_000]);

  await admin.rows.last().getByRole('link').click();
  await admin.button('Weekly profit').click();
  await expect(page.getByRole('columnheader')).toHaveText(['Week from', 'Profit', '17.5% share']);
  await expect(admin.figure('Profit')).toContainText('40.00');
  await page.getByRole('tab', { name: 'Games' }).click();
  await expect(admin.rows).toHaveText([/160.0040.00Finished$/]);
  await page.getByRole('tab', { name: 'Recent Transactions' }).click();
  await expect(admin.rows).toHaveText([/dillaCartella 110,000.00$/]);
});
