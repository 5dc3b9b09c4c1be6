import {
  addDays,
  addisDay,
  ethiopianMonthOf,
  formatEthiopianDay,
  formatTime,
} from '@bingo-hall/shared/calendar';
import { deckOf, giveDeck } from '../support/decks';
import {
  expectAccessible,
  expectLoaded,
  exportFile,
  moveTo,
  openOffice,
  passGate,
  play,
  readExport,
} from '../support/office-page';
import { overflowOf } from '../support/page-checks';
import { PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

const ALL_DAYS = 'startDate=2020-01-01&endDate=2080-01-01';
const figure = (page, name) => page.getByRole('group', { name, exact: true });

test("the caller's sign-in carries over, a failure shows no zero, and a total leads to a game's record", async ({
  page,
  caller,
  server,
}) => {
  const game = await test.step('signing in leads back to the reports', async () => {
    await page.goto('/reports');
    await expect(page).toHaveURL('/login');
    const hall = await server.newHall({ deployment: '2' });
    const game = await play(hall, {}, 3);
    await play(hall, { bettingAmount: 50 });
    await page.getByLabel('Cartella 2').check();
    await page.getByLabel('Username').fill(hall.username);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(figure(page, 'Wallet')).toContainText('9,860.00');
    return game;
  });

  await test.step('a failure shows words and a retry', async () => {
    await page.route('**/daily-totals*', (route) =>
      route.fulfill({ status: 503, json: { message: 'Away' } }),
    );
    await moveTo(page, `/reports?${ALL_DAYS}`);
    await expect(page.getByRole('alert')).toContainText(
      'An error occurred while fetching data. Please try again later. (Away)',
    );
    await expect(figure(page, 'Net profit')).toBeHidden();
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(figure(page, 'Net profit')).toContainText('140.00');
    await expect(figure(page, 'Till cash')).toContainText('540.00');
    await expect(page.locator('.recharts-bar-rectangle').first()).toBeVisible();
    await expect(page.getByRole('region', { name: 'To look at' }).getByRole('link')).toHaveText([
      /^Unclaimed.*1$/,
      /^Late win.*1$/,
    ]);
  });

  await test.step("a total leads to a game's record", async () => {
    await page.getByRole('textbox', { name: 'To' }).fill('01/01/2000');
    await expect(page.getByRole('alert')).toHaveText('The end is before the start.');
    await page.getByRole('link', { name: 'Late win' }).click();
    await expect(page.getByText('Showing 1 out of 1 games')).toBeVisible();
    await page.locator('tbody a').first().click();

    await expect(page.getByRole('region', { name: 'Calls, in order' }).locator('b')).toHaveText(
      game.calledNumbers,
    );
    await expect(page.getByRole('region', { name: 'Winner Card' })).toContainText(
      'Card 3, claimed at call 75 · 160.00 Birr',
    );
    await expect(page.getByRole('region', { name: 'Claims' })).toContainText(
      /753Checked: won.*Game ended/,
    );
    await expect(page.getByRole('region', { name: 'Ledger entries' })).toContainText(
      'CommissionWallet-40.00',
    );
  });

  await test.step('a void is asked for, and the record prints alone', async () => {
    await page.getByRole('button', { name: 'Ask to void' }).click();
    await page.getByLabel('Reason').fill('Wrong bet');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('main').getByRole('status')).toHaveText(/is waiting.*Wrong bet/);
    await expect(page.getByRole('button', { name: 'Ask to void' })).toBeHidden();
    await expectAccessible(page);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('menuitem', { name: 'Dashboard' })).toBeHidden();
    await page.emulateMedia({ media: 'screen' });

    await page.getByRole('link', { name: 'Back' }).click();
    await expect(page.getByText('Showing 1 out of 1 games')).toBeVisible();
    await expect(page.getByRole('link', { name: "Cashier's screen" })).toHaveAttribute(
      'href',
      '/dashboard',
    );
  });

  await test.step('an expired sign-in keeps what the browser stores', async () => {
    // A sign-in that runs out leaves what the browser has kept, such as an unsaved deck.
    await page
      .getByRole('banner')
      .getByRole('button', { name: /^E\.C\./ })
      .click();
    await caller.store({ token: 'stale' });
    await page.getByRole('menuitem', { name: 'Daily Profit' }).click();
    await expect(page).toHaveURL('/login');
    expect(await caller.stored('RaStore.calendar')).toBe('"gregorian"');
  });
});

test('a list of more than a thousand rows is exported whole', async ({ page, caller, hall }) => {
  const days = Array.from({ length: 43 }, (_, index) => addDays(addisDay(new Date()), index + 2));
  const timeSlots = Array.from({ length: 24 }, (_, hour) => formatTime(hour));
  await hall.api.call('scheduleInBulk', {
    token: await caller.gateToken('free-games'),
    body: {
      startDate: days[0],
      endDate: days.at(-1),
      timeSlots,
      selectedDays: [0, 1, 2, 3, 4, 5, 6],
    },
  });
  await openOffice(page, hall, '/reports/free-games');
  await passGate(page);
  await expect(page.getByText('Showing 40 out of 1,032 free games')).toBeVisible();

  expect((await readExport(page, 'Excel')).map(Object.values)).toEqual(
    days.flatMap((day) =>
      timeSlots.map((time) => [day, `${formatEthiopianDay(day)} E.C.`, time, 'Scheduled']),
    ),
  );
});

test('a shift is closed, and what the cashier typed stays text in its sheet and its exports', async ({
  page,
  caller,
  hall,
}) => {
  await play(hall, {}, 1);
  await play(hall, { bettingAmount: 100 });
  await openOffice(page, hall, '/reports/shifts');

  const cashier = await test.step('a negative count is refused', async () => {
    await page.getByRole('button', { name: 'Close the shift' }).click();
    const cashier = '=1+1 "ካሸር", <b>%{x}';
    await page.getByRole('textbox', { name: 'Cashier' }).fill(cashier);
    await page.getByLabel('Cash counted').fill('-5');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('This must not be negative.');
    await expectAccessible(page);
    return cashier;
  });

  await test.step('the sheet adds up', async () => {
    await page.getByLabel('Cash counted').fill(' 1,034.50 ');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shift close 1');
    await expect(page.getByRole('main')).toContainText(cashier);
    await expect(page.getByRole('table', { name: 'Cash, in Birr' })).toHaveText(
      'Stakes1,200.00Prizes paid160.00Expected cash1,040.00Cash counted1,034.50Over or short-5.50',
    );
    await expectAccessible(page);
  });

  await test.step('the exports keep a formula as text', async () => {
    await page.getByRole('menuitem', { name: 'Shift Closes' }).click();
    expect(await readExport(page, 'CSV')).toMatchObject([
      { Cashier: `'${cashier}`, 'Over or short': -5.5 },
    ]);
    expect(await readExport(page, 'Excel')).toMatchObject([
      { Cashier: cashier, 'Unclaimed prizes': 800 },
    ]);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Close the shift' }).click();
    await expect(page.getByRole('textbox', { name: 'Cashier' })).toHaveValue(cashier);
    await expect(page.getByRole('textbox', { name: 'Cash counted' })).toBeFocused();
  });

  await test.step('an expired sign-in keeps the form', async () => {
    // A sign-in that runs out under a form is asked for on top of it.
    await caller.store({ token: 'stale' });
    await page.keyboard.type('77');
    await page.keyboard.press('Enter');
    const again = page.getByRole('dialog', { name: 'Sign in' });
    await again.getByLabel('Password').fill('not-the-password');
    await page.keyboard.press('Enter');
    await expect(again).toContainText('The username or password is wrong.');
    await again.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(again).toBeHidden();
    await expect(page.getByRole('textbox', { name: 'Cash counted' })).toHaveValue('77');
    await expect(page.getByRole('textbox', { name: 'Cash counted' })).toBeFocused();
    await page.keyboard.press('Escape');
  });

  await test.step('the export follows the language', async () => {
    await page.getByRole('button', { name: 'አማርኛ' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('የፈረቃ መዝጊያ');
    expect(await readExport(page, 'CSV')).toMatchObject([{ 'የተቆጠረ ገንዘብ': 1034.5 }]);
    expect(await caller.stored('language')).toBe('am');
  });
});

test('the owner changes the rules, a passcode and the password', async ({ page, hall, server }) => {
  await openOffice(page, hall, '/reports/settings');
  await passGate(page);

  await test.step('the rules are saved', async () => {
    await page.getByLabel('Last ball only').check();
    await page.getByLabel('The number of cards, less the commission').check();
    await page.getByRole('button', { name: 'Save' }).first().click();
    await expect
      .poll(() => hall.api.call('hallRules'))
      .toMatchObject({
        lastBallOnly: true,
        multiplierRule: 'cards-less-commission',
        wholeBirrPrizes: false,
      });

    await expectAccessible(page);
  });

  await test.step('a passcode opens only its own feature', async () => {
    const passcodes = page.getByRole('region', { name: 'Passcodes' });
    await passcodes.getByLabel('Bonuses').check();
    await passcodes.getByLabel('New passcode').fill('for-the-manager');
    await passcodes.getByLabel('Type it again').fill('for-the-manger');
    await page.keyboard.press('Enter');
    await expect(passcodes).toContainText('The two are not the same.');
    // A change of language keeps what was typed, and rewords what is wrong with it.
    await page.getByRole('button', { name: 'አማርኛ' }).click();
    await expect(page.locator('p.Mui-error')).toHaveText(/^[^a-z]+$/);
    await page.getByRole('button', { name: 'English' }).click();
    await expect(passcodes).toContainText('The two are not the same.');
    await expect(passcodes.getByLabel('New passcode')).toHaveValue('for-the-manager');
    await passcodes.getByLabel('Type it again').fill('for-the-manager');
    await page.keyboard.press('Enter');
    await expect(passcodes.getByLabel('New passcode')).toBeEmpty();
    const gate = (feature) =>
      hall.api.call('gate', {
        body: { feature, username: hall.username, passcode: 'for-the-manager' },
      });
    await gate('bonuses');
    await expect(gate('settings')).rejects.toThrow('Invalid credentials');
  });

  await test.step('a new password signs the hall out', async () => {
    const password = page.getByRole('region', { name: "The hall's password" });
    await password.getByLabel('New password').fill('a-new-password');
    await password.getByLabel('Type it again').fill('a-new-password');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/login');
    expect((await server.signIn(hall.username, 'a-new-password')).adminId).toBe(hall.adminId);
  });
});

const REPORTS = [
  ['/reports?', '9,868.00'],
  ['/reports/games?', '174.00'],
  ['/reports/daily?', '-72.00'],
  ['/reports/multiplier?', /10 \S+: 4, 6; 40 \S+: 5.*3x/],
  ['/reports/online?tab=games&', /-120\.00|200\.00/],
  ['/multiplierStats?tab=profit-summary&', /(Multiplier Bingo Stats|የአባዥ).*-72\.00/],
  ['/reports/jackpots?', '174.00'],
  ['/reports/board?', /\. 7/],
  ['/reports/wallet?', /10,000\.00.*132\.00.*9,868\.00/],
] as const;

test('every report opens and fits, on a laptop in English and on a dark phone in Amharic', async ({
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
  await giveDeck(caller, deckOf([1, 2, 7]));

  /** Each look has axe on every other report. */
  async function visitAll(look: 0 | 1) {
    for (const [index, [path, shown]] of REPORTS.entries()) {
      const lastTitle = await page.title();
      await moveTo(page, path + ALL_DAYS);
      // The last report stays up while this one's code loads, and may show the same figure.
      await expect(page).not.toHaveTitle(lastTitle);
      await expect(page.getByRole('main')).toContainText(shown);
      await expectLoaded(page);
      expect.soft(await overflowOf(page, false), path).toEqual([]);
      if (index % 2 === look) await expectAccessible(page);
    }
  }
  await test.step('a page is accessible while a request is on its way', async () => {
    const release = await caller.hold('**/admin/reserve*');
    await openOffice(page, hall, '/reports/board');
    await expect(page.locator('caption')).toHaveCount(3);
    await page.locator('.app-loader').waitFor();
    await expectAccessible(page);
    release();
  });
  await visitAll(0);

  const lastMonth = ethiopianMonthOf(addDays(ethiopianMonthOf(addisDay(new Date())).startDate, -1));
  const chip = page.getByRole('button', { name: /^\w+ \d{4}$/ }).last();
  await chip.click();
  await expect(chip).toHaveAttribute('aria-pressed', 'true');
  await expect(page).toHaveURL(new RegExp(`=${lastMonth.startDate}&endDate=${lastMonth.endDate}`));
  expect((await exportFile(page, 'CSV')).name).toBe(
    `${hall.username} Wallet Statement ${await chip.textContent()}.csv`,
  );

  await page.getByRole('button', { name: 'አማርኛ' }).click();
  await page.getByRole('button', { name: 'ብሩህ ወይም ጨለማ ገጽታ' }).click();
  await page.setViewportSize({ width: 360, height: 768 });
  await visitAll(1);
});
