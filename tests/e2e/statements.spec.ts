import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import readWorkbook from 'read-excel-file/node';
import { NetworkPage } from '../support/network-page';
import { expectAccessible, moveTo, openOffice, passGate, play } from '../support/office-page';
import { PASSCODE, PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { signInAs } from '../support/till-page';
import { expect, test } from './fixtures';

const NOTE = '=1+1 ሻይ, "ቡና"';

async function save(page: Page, button: string): Promise<Buffer> {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFile(await (await downloading).path());
}

/** Each sheet's rows, by the sheet's name. */
async function readSheets(page: Page) {
  const sheets = await readWorkbook(await save(page, 'Export Excel'));
  const filled = (row) => row.filter((cell) => cell !== null);
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data.map(filled)]));
}

const line = (page: Page, table: string, name: string) =>
  page.getByRole('table', { name: table, exact: true }).getByRole('row', { name });

test('an owner enters a missing price, and the month exports as it shows', async ({
  page,
  hall,
}) => {
  const office = new NetworkPage(page);
  const { id } = await hall.api.call('openShift', { body: { openingCash: 0 } });
  await play(hall, { bettingAmount: 200 }, 1);
  const expense = { kind: 'expense', amount: 60, note: NOTE } as const;
  await hall.api.call('moveCash', { params: { id }, body: expense });

  await openOffice(page, hall, '/reports/earnings');
  await expect(office.figure('Earned')).toContainText('Unknown');
  await expect(page.getByText('They are at most 340.00 Birr')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Whole day/ })).toContainText('400');
  await expectAccessible(page);
  await office.button('Enter the price').first().click();
  await passGate(page);
  await office.submit({ pricePaid: '1 500.00' });
  await expect(office.figure('Earned')).toContainText('280.00');

  await page.getByRole('link', { name: 'Expenses' }).click();
  await expect(office.row(NOTE)).toContainText('60.00');
  await expect(page.locator('tfoot')).toContainText('60.00');

  await office.go('Monthly Statement');
  await expect(page).toHaveURL(/month\?startDate=/);
  await expect(page.getByText('This statement reconciles')).toBeVisible();
  await expect(line(page, 'What the hall earned', 'Earned')).toContainText('280.00');
  await expect(page.getByRole('main').getByText(/\btax\b/i)).toHaveCount(0);
  await expectAccessible(page);
  const sheets = await readSheets(page);
  expect(Object.keys(sheets).join()).toBe(
    'Earnings,Games,Prizes,Bonuses,Jackpot,Till,Credit,Tax,Later changes,Checks',
  );
  expect(sheets.Earnings).toContainEqual(['Cost of the credit used', -60]);
  expect(sheets.Earnings).toContainEqual(['Earned', 280]);
  expect(sheets.Games).toContainEqual(['Total', 1, 2000, 400, 1600, 400]);
  expect(sheets.Till.at(-1).slice(-2)).toEqual([NOTE, 60]);
  const journal = (await save(page, 'Export journal')).toString();
  expect(journal).toContain(',5200,Expenses,60,,"\'=1+1 ሻይ, ""ቡና"""');
  expect(journal).toContain(',4000,Stakes,,2000,');

  await moveTo(page, '/reports/month?startDate=2025-09-06&endDate=2025-09-10');
  await expect(page.getByRole('heading', { name: 'Pagume 2017' })).toBeVisible();
  await office.button('Gregorian').click();
  await expect(page).toHaveURL(/startDate=2025-09-01&endDate=2025-09-30/);
  await expect(page.getByRole('menuitem', { name: 'Earnings' })).toHaveAttribute(
    'href',
    '/reports/earnings?startDate=2025-09-01&endDate=2025-09-30',
  );
});

test("an accountant's halls are added up across deployments, and so is a reseller's trade", async ({
  page,
  server,
}) => {
  const [agent, books] = ['trade-agent', 'trade-books'];
  for (const deployment of ['1', '2'] as const) {
    const { api: admin } = await server.signIn('super', SUPER_PASSWORD, deployment);
    const account = { password: PASSWORD, ownerPasscode: PASSCODE, initialWallet: 10_000 };
    await admin.call('register', {
      body: { ...account, username: agent, role: 'reseller', prefixes: ['mine-'], pricePaid: 1000 },
    });
    const username = `mine-${deployment}`;
    const { api: reseller } = await server.signIn(agent, PASSWORD, deployment);
    await reseller.call('register', { body: { ...account, username, pricePaid: 1500 } });
    const hall = await server.signIn(username, PASSWORD, deployment);
    const gate = { feature: 'settings', username, passcode: PASSCODE } as const;
    const { token } = await hall.api.call('gate', { body: gate });
    const person = { username: books, password: PASSWORD, role: 'accountant' } as const;
    await hall.api.call('addPerson', { token, body: person });
    await play(hall, {}, 1);
  }

  await signInAs(page, '/owner', books, PASSWORD);
  await page.getByRole('link', { name: 'Monthly Statement' }).click();
  await expect(line(page, 'By hall', 'mine-2')).toContainText('34.00');
  expect((await readSheets(page)).Earnings).toContainEqual(['Earned', 68, 34, 34]);

  await new NetworkPage(page, agent, PASSWORD).signIn('/shashemene/month');
  await expect(line(page, 'Margin', 'Margin')).toContainText('1,000.00');
  await expect(line(page, 'By hall', 'mine-1')).toContainText('500.00');
});
