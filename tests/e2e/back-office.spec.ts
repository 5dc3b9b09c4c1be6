import { addisDay, formatEthiopianDay } from '@bingo-hall/shared/calendar';
import { cardsUpTo } from '../support/caller-page';
import { passGate, readExport } from '../support/office-page';
import { overflowOf, seriousAccessibilityFaults } from '../support/page-checks';
import { PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

const ALL_DAYS = 'startDate=2020-01-01&endDate=2080-01-01';
const figure = (page, name) => page.getByRole('group', { name, exact: true });

async function play(hall, changes = {}, winner?: number) {
  const body = { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10), ...changes };
  const game = await hall.api.call('startGame', { body });
  const params = { gameId: game.gameId, cardNumber: String(winner) };
  if (winner)
    await hall.api.call('isWinner', { params, body: { calledNumbers: game.calledNumbers } });
  await hall.api.call('endGame', { params, body: {} });
  return game;
}

test("the caller's sign-in carries over, and a total leads to the record of a game", async ({
  page,
  caller,
  server,
}) => {
  await page.goto('/reports');
  await expect(page).toHaveURL('/login');
  const hall = await server.newHall({ deployment: '2' });
  const game = await play(hall, {}, 3);
  await play(hall, { bettingAmount: 50 });
  await page.getByLabel('Cartella 2').check();
  await page.getByLabel('Username').fill(hall.username);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Reports' }).click();
  await expect(figure(page, 'Wallet')).toContainText('9,860.00');

  await page.goto(`/reports?${ALL_DAYS}`);
  await expect(figure(page, 'Net profit')).toContainText('140.00');
  await expect(figure(page, 'Till cash')).toContainText('540.00');
  await expect(page.locator('.recharts-bar-rectangle').first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'To look at' }).getByRole('link')).toHaveText([
    /^Unclaimed.*1$/,
    /^Late win.*1$/,
  ]);
  await page.getByRole('link', { name: 'Late win' }).click();
  await expect(page.getByText('Showing 1 out of 1 games')).toBeVisible();
  await page.locator('tbody a').first().click();

  await expect(page.getByRole('region', { name: 'Calls, in order' }).locator('b')).toHaveText(
    game.calledNumbers,
  );
  await expect(page.getByRole('region', { name: 'Winner Card' })).toContainText(
    'Card 3, at call 75 · 160.00 Birr',
  );
  await expect(page.getByRole('region', { name: 'Claims' })).toContainText(
    /753Checked: won.*Game ended/,
  );
  await expect(page.getByRole('region', { name: 'Ledger entries' })).toContainText(
    'CommissionWallet-40.00',
  );
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('menuitem', { name: 'Dashboard' })).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page).toHaveURL('/dashboard');
  await caller.store({ token: 'stale' });
  await page.goto('/reports/games');
  await expect(page).toHaveURL('/login');
});

test('more than a thousand games are exported, and all are read back', async ({
  page,
  caller,
  hall,
}) => {
  const bets = Array.from({ length: 1030 }, (_, index) => 10 + (index % 7));
  const ids: string[] = [];
  for (const bettingAmount of bets) {
    ids.push(
      (await hall.api.call('startGame', { body: { bettingAmount, cardPaletteNumbers: [1, 2, 3] } }))
        .gameId,
    );
  }
  await caller.open('/dashboard');
  await page.goto('/reports/games');
  await page.getByRole('button', { name: 'Load More' }).click();
  await expect(page.getByText('Showing 40 out of 1,030 games')).toBeVisible();

  const { createdAt } = (await hall.api.call('myGames', { query: {} })).games[0];
  const day = addisDay(new Date(createdAt));
  for (const format of ['CSV', 'Excel'] as const) {
    const rows = await readExport(page, format);
    expect(rows[0]).toMatchObject({
      'Date (Gregorian)': day,
      'Date (Ethiopian)': `${formatEthiopianDay(day)} E.C.`,
    });
    expect(rows.map((row) => [row['Game id'], row.Commission]).reverse()).toEqual(
      bets.map((bet, index) => [ids[index], (bet * 60) / 100]),
    );
  }
});

test('a shift is closed, and what the cashier typed stays text in its sheet and its exports', async ({
  page,
  caller,
  hall,
}) => {
  await play(hall, {}, 1);
  await play(hall, { bettingAmount: 100 });
  await caller.open('/dashboard');
  await page.goto('/reports/shifts');
  await page.getByRole('button', { name: 'Close the shift' }).click();
  const cashier = '=1+1 "ካሸር", <b>%{x}';
  await page.getByLabel('Cashier').fill(cashier);
  await page.getByLabel('Cash counted').fill('-5');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('This must not be negative.');

  await page.getByLabel('Cash counted').fill(' 1,034.50 ');
  await page.route('**/admin/shift-closes', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('The server could not be reached.');
  await page.getByRole('dialog').getByRole('button', { name: 'Close the shift' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shift close 1');
  await expect(page.getByRole('main')).toContainText(cashier);
  await expect(page.getByRole('table', { name: 'Cash, in Birr' })).toHaveText(
    'Stakes1,200.00Prizes paid160.00Expected cash1,040.00Cash counted1,034.50Over or short-5.50',
  );

  await page.getByRole('menuitem', { name: 'Shift Closes' }).click();
  expect(await readExport(page, 'CSV')).toMatchObject([
    { Cashier: `'${cashier}`, 'Over or short': -5.5 },
  ]);
  expect(await readExport(page, 'Excel')).toMatchObject([
    { Cashier: cashier, 'Unclaimed prizes': 800 },
  ]);
  await page.getByRole('button', { name: 'አማርኛ' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('የፈረቃ መዝጊያ');
  expect(await readExport(page, 'CSV')).toMatchObject([{ 'የተቆጠረ ገንዘብ': 1034.5 }]);
  expect(await caller.stored('language')).toBe('am');
});

test('a panel that fails says so, shows no zero, and can be tried again', async ({
  page,
  caller,
  hall,
}) => {
  await play(hall);
  await caller.open('/dashboard');
  await page.route('**/daily-totals*', (route) =>
    route.fulfill({ status: 503, json: { message: 'Away' } }),
  );
  await page.goto(`/reports?${ALL_DAYS}`);
  await expect(page.getByRole('alert')).toContainText(
    'An error occurred while fetching data. Please try again later. (Away)',
  );
  await expect(figure(page, 'Net profit')).toBeHidden();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(figure(page, 'Net profit')).toContainText('40.00');

  await page.getByRole('textbox', { name: 'To' }).fill('01/01/2000');
  await expect(page.getByRole('alert')).toHaveText('The end is before the start.');
});

test('the owner changes the rules, a passcode and the password', async ({
  page,
  caller,
  hall,
  server,
}) => {
  await caller.open('/dashboard');
  await page.goto('/reports/settings');
  await passGate(page);
  await page.getByLabel('Last ball only').check();
  await page.getByLabel('The number of cards, less the commission').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect
    .poll(() => hall.api.call('hallRules'))
    .toEqual({
      lastBallOnly: true,
      multiplierRule: 'cards-less-commission',
      wholeBirrPrizes: false,
    });

  const passcodes = page.getByRole('region', { name: 'Passcodes' });
  await passcodes.getByLabel('Bonuses').check();
  await passcodes.getByLabel('New passcode').fill('for-the-manager');
  await passcodes.getByLabel('Type it again').fill('for-the-manger');
  await page.keyboard.press('Enter');
  await expect(passcodes).toContainText('The two are not the same.');
  await passcodes.getByLabel('Type it again').fill('for-the-manager');
  await page.keyboard.press('Enter');
  await expect(passcodes.getByLabel('New passcode')).toBeEmpty();
  const gate = (feature) =>
    hall.api.call('gate', {
      body: { feature, username: hall.username, passcode: 'for-the-manager' },
    });
  await gate('bonuses');
  await expect(gate('settings')).rejects.toThrow('Invalid credentials');

  const password = page.getByRole('region', { name: "The hall's password" });
  await password.getByLabel('New password').fill('a-new-password');
  await password.getByLabel('Type it again').fill('a-new-password');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/login');
  expect((await server.signIn(hall.username, 'a-new-password')).adminId).toBe(hall.adminId);
});

for (const [language, colorScheme, width] of [
  ['en', 'light', 1366],
  ['am', 'dark', 360],
] as const) {
  test(`every report opens and fits at ${width} px, in ${language}`, async ({
    page,
    caller,
    hall,
  }) => {
    await hall.api.call('updateJackpot', {
      body: { jackpotEnabled: true, jackpotContributionRate: 0.35 },
    });
    await play(hall, {}, 1);
    await play(hall, { gameType: 'jackpot' }, 2);
    await play(hall, { gameType: 'house' });
    await play(
      hall,
      { gameType: 'multiplierBingo', bettingAmount: [10, 40, 10], cardPaletteNumbers: [4, 5, 6] },
      5,
    );
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 768 });
    await caller.open('/dashboard', { language });

    for (const [path, shown] of [
      ['/reports?', '9,868.00'],
      ['/reports/games?', '174.00'],
      ['/reports/daily?', '-72.00'],
      ['/reports/multiplier?', /10 \S+: 4, 6; 40 \S+: 5.*3x/],
      ['/multiplierStats?tab=profit-summary&', '-72.00'],
      ['/reports/online?tab=games&', /-120\.00|200\.00/],
      ['/reports/jackpots?', '174.00'],
      ['/reports/wallet?', /10,000\.00.*132\.00.*9,868\.00/],
    ] as const) {
      await page.goto(path + ALL_DAYS);
      await expect(page.getByRole('main')).toContainText(shown);
      expect.soft(await overflowOf(page, false), path).toEqual([]);
      expect.soft(await seriousAccessibilityFaults(page), path).toEqual([]);
    }
    await page.goto('/reports/board');
    await expect(page.locator('caption')).toHaveCount(100);
  });
}
