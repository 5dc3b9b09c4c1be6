import { addDays, addisDay, formatDateParts, toEthiopian } from '@bingo-hall/shared/calendar';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible, openOffice, passGate, play } from '../support/office-page';
import { expect, test } from './fixtures';

const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
const group = (within: Page | Locator, name: string) =>
  within.getByRole('group', { name, exact: true });
const inDays = (days: number) => formatDateParts(toEthiopian(addDays(addisDay(new Date()), days)));

async function enterTime(field: Locator, day: string, hour: string, minute = '00') {
  await field.getByRole('textbox').fill(day);
  await field.getByRole('combobox', { name: 'Hour' }).selectOption(hour);
  await field.getByRole('combobox', { name: 'Minute' }).selectOption(minute);
}

test('the scheduler says what it could not fetch, and refuses bad times beside their fields', async ({
  page,
  caller,
  hall,
}) => {
  await page.route(/\/(current|free-game\/schedules)(\?|$)/, (route) => route.abort());
  await openOffice(page, hall, '/reports/free-games');
  await passGate(page);

  await test.step('a failure to load is named, and can be retried', async () => {
    await expect(page.getByText('Failed to sync time with server')).toBeVisible();
    await expect(page.getByRole('timer')).toContainText("This device's time");
    await expect(page.getByText('Failed to load the scheduled free games')).toBeVisible();
    await expect(page.getByText('No free game is scheduled.')).toBeHidden();

    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(page.getByText('No free game is scheduled.')).toBeVisible();
    await expect(button(page, 'Cancel all')).toBeDisabled();
  });

  await test.step('a past time and a day that does not exist are refused', async () => {
    const when = group(page, 'Date and time');
    await enterTime(when, inDays(-1), '12');
    await button(page, 'Schedule').click();
    await expect(when).toContainText('This time has already passed.');

    await button(page, 'Open the calendar: Date and time').click();
    const sixth = caller.dialog.getByRole('gridcell', { name: '6', exact: true });
    await caller.dialog.getByRole('combobox', { name: 'Year' }).selectOption('2022');
    await caller.dialog.getByRole('combobox', { name: 'Month' }).selectOption({ label: 'Pagume' });
    await expect(sixth).toHaveCount(0);
    await caller.dialog.getByRole('combobox', { name: 'Year' }).selectOption('2023');
    await sixth.click();
    await expect(when.getByRole('textbox')).toHaveValue('06/13/2023');
    await expect(when).toContainText('September 11, 2031');
    await when.getByRole('textbox').fill('06/13/2022');
    await button(page, 'Schedule').click();
    await expect(when).toContainText('The Ethiopian calendar has no such day.');
  });

  await test.step('a random plan must fit its range', async () => {
    await page.getByRole('tab', { name: 'Random' }).click();
    await button(page, 'Leave').click();
    await enterTime(group(page, 'Start'), inDays(2), '12');
    await enterTime(group(page, 'End'), inDays(2), '11');
    await page.getByLabel('Number of games').fill('4');
    await button(page, 'Schedule').click();
    await expect(group(page, 'End')).toContainText('The end must come after the start.');
    await enterTime(group(page, 'End'), inDays(2), '13');
    await button(page, 'Schedule').click();
    const gap = page.getByLabel('Minimum gap');
    await expect(gap).toHaveAccessibleDescription(/need 90 minutes, and the range has 60/);
    await page.getByLabel('Number of games').fill('3');
    await expect(gap).toHaveAttribute('aria-invalid', 'false');
    await button(page, 'Tomorrow').click();
    await expect(group(page, 'End').getByRole('textbox')).toHaveValue(inDays(1));
    await button(page, 'Schedule').click();
    await expect(page.getByText('Showing 3 out of 3')).toBeVisible();
    await expect(page.getByLabel('Number of games')).toBeEmpty();
  });
});

test('a time that has its free game is skipped by a plan, and asked about by the single form', async ({
  page,
  caller,
  hall,
}) => {
  await openOffice(page, hall, '/reports/free-games');
  await passGate(page);
  async function scheduleAtEight() {
    await enterTime(group(page, 'Date and time'), inDays(1), '08');
    await button(page, 'Schedule').click();
  }
  await scheduleAtEight();
  await expect(page.getByText('Showing 1 out of 1')).toBeVisible();
  await scheduleAtEight();
  await expect(caller.dialog).toContainText('This time already has a free game');
  await button(caller.dialog, 'Cancel').click();
  await button(page, 'Schedule').click();
  await button(caller.dialog, 'Have both').click();
  await expect(page.getByText('Showing 2 out of 2')).toBeVisible();

  await page.getByRole('tab', { name: 'Bulk' }).click();
  await page.getByLabel('First day').first().waitFor();
  for (const name of ['Tomorrow', '2:00 morning (08:00)', '2:00 evening (20:00)', 'Schedule'])
    await button(page, name).click();
  await expect(page.getByText('Times skipped because they already have one: 1.')).toBeVisible();
  await expect(page.getByText('Showing 3 out of 3')).toBeVisible();
});

test('free games are scheduled, moved and cancelled, and one that is played shows as used', async ({
  page,
  caller,
  hall,
}) => {
  await openOffice(page, hall, '/reports/free-games');
  await passGate(page);

  await test.step('one is scheduled', async () => {
    await enterTime(group(page, 'Date and time'), inDays(5), '19', '35');
    await button(page, 'Tomorrow').click();
    await expect(group(page, 'Date and time').getByRole('textbox')).toHaveValue(inDays(1));
    await button(page, 'Schedule').click();
    await expect(page.getByRole('table')).toContainText('1:35 evening');
    await expect(group(page, 'Date and time').getByRole('textbox')).toBeEmpty();
    await expectAccessible(page);
  });

  const game = await test.step('it is played', async () => {
    // The form has five-minute steps, and the server's clock is the real one.
    const token = await caller.gateToken('free-games');
    const [{ _id: id }] = await hall.api.call('freeGames', { query: {}, token });
    const scheduledDateTime = new Date(Date.now() + 2000).toISOString();
    await hall.api.call('moveFreeGame', { params: { id }, body: { scheduledDateTime }, token });
    await page.getByRole('tab', { name: 'Bulk' }).click();
    await expect
      .poll(async () => (await hall.api.call('nextGame')).freeGameDeadline)
      .not.toBeNull();
    const game = await play(hall, {}, 1);
    expect(game.payoutToWinner).toBe(200);
    return game;
  });

  await test.step('a bulk plan is counted and scheduled', async () => {
    await expect(page.getByRole('tab', { name: 'Bulk', selected: true })).toBeVisible();
    await button(page, 'Tomorrow').click();
    await button(page, '2:00 morning (08:00)').click();
    await expect(page.getByText('Free games to be scheduled: 1')).toBeVisible();
    await page.getByRole('textbox', { name: 'First day' }).fill(inDays(2));
    await page.getByRole('textbox', { name: 'Last day' }).fill(inDays(15));
    for (const name of ['Monday', '2:00 evening (20:00)']) await button(page, name).click();
    await expect(page.getByText('Free games to be scheduled: 4')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Schedule').click();
    await expect(button(page, '2:00 evening (20:00)')).toHaveAttribute('aria-pressed', 'false');
    await expect(page.getByRole('textbox', { name: 'Last day' })).toHaveValue(inDays(15));

    await button(page, 'Next 45 days').click();
    await expect(caller.dialog.getByRole('listitem')).toHaveCount(45);
    await expect(caller.dialog.getByText('2 free')).toHaveCount(2);
    await page.keyboard.press('Escape');
  });

  await test.step('one is moved, one cancelled, and then all', async () => {
    const table = page.getByRole('table');
    await table.getByRole('button', { name: /^Edit/ }).first().click();
    await enterTime(group(table, 'New time'), inDays(20), '13', '05');
    await button(table, 'Save').click();
    await expect(table.getByRole('row').last()).toContainText('7:05 day');
    await table
      .getByRole('button', { name: /^Cancel free game/ })
      .first()
      .click();
    await button(caller.dialog, 'Cancel free game').click();
    await expect(page.getByText('Showing 3 out of 3')).toBeVisible();
    await button(page, 'Cancel all').click();
    await button(caller.dialog, 'Cancel all').click();
    await expect(page.getByText('No free game is scheduled.')).toBeVisible();
  });

  await test.step('the history leads to the game', async () => {
    await button(page, 'History').click();
    const used = page.getByRole('row').filter({ hasText: 'Used' });
    await expect(used.getByRole('link')).toHaveAttribute('href', new RegExp(game.gameId));
  });
});

test('bonuses and presets are checked, priced and saved, and show in the history', async ({
  page,
  caller,
  hall,
}) => {
  await openOffice(page, hall, '/reports/bonuses');
  await passGate(page);
  await button(page, 'New bonus').click();

  const form = await test.step('a pool is checked, priced, saved and deleted', async () => {
    const form = caller.dialog;
    await form.getByLabel('Amount (Birr)').fill('-5');
    await button(form, 'Save').click();
    await expect(form.getByLabel('Name')).toHaveAccessibleDescription('This is required.');
    await expect(form.getByLabel('Amount (Birr)')).toHaveAccessibleDescription(/not be negative/);

    await form.getByLabel('Name').fill('Pot');
    await form.getByLabel('Trigger').selectOption('bonus-pool');
    await form.getByLabel('Pool (Birr)').fill('1,000');
    await form.getByLabel('Minimum bonus').fill('30');
    await form.getByLabel('Maximum bonus').fill('20');
    await enterTime(group(form, 'End'), inDays(2), '12');
    await button(form, 'Save').click();
    await expect(form.getByLabel('Maximum bonus')).toHaveAccessibleDescription(/below the minimum/);
    await form.getByLabel('Minimum bonus').fill('10');
    await expect(form.getByRole('status')).toContainText('160 + 10–20 bonus = 170–180 Birr');
    await button(form, 'Save').click();
    await expect(page.getByRole('row', { name: /^Pot/ })).toContainText('1,000 / 1,000');

    await button(page, 'Delete: Pot').click();
    await button(caller.dialog, 'Delete').click();
    await expect(page.getByText('There is no bonus yet.')).toBeVisible();
    return form;
  });

  await test.step('a percentage is priced and saved', async () => {
    await button(page, 'New bonus').click();
    await form.getByLabel('Name').fill('Happy hour');
    await form.getByLabel('Bonus type').selectOption('percentage');
    await form.getByLabel('Percent of the prize').fill(' 10 ');
    await form.getByLabel('Maximum bonus').fill('1,000');
    await expect(form.getByRole('status')).toContainText('160 + 16 bonus = 176 Birr');
    await button(form, 'Next 7 days').click();
    await expect(group(form, 'End').getByRole('textbox')).toHaveValue(inDays(7));
    await expectAccessible(page);
    await button(form, 'Save').click();
    await expect(page.getByRole('row', { name: /Happy hour/ })).toContainText('up to 1,000 Birr');
  });

  await test.step('the history shows what was given', async () => {
    await play(hall, {}, 1);
    await page.getByRole('tab', { name: 'Bonus games history' }).click();
    await expect(page.locator('tbody tr').last()).toContainText(
      '160.0016.00176.00Happy hour (10%)',
    );
    await page.getByRole('tab', { name: 'Daily statistics' }).click();
    await expect(page.locator('tfoot td')).toHaveText(['Total', '1', '16.00']);
  });

  await test.step('of the presets that are on, the highest applies', async () => {
    // Of the presets that are on, the highest applies.
    const token = await caller.gateToken('bonuses');
    const body = {
      name: 'Usual',
      bonusType: 'fixed',
      bonusValue: 5,
      presetCategory: 'daily',
      isActive: true,
    } as const;
    await hall.api.call('createPreset', { body, token });
    await page.getByRole('tab', { name: 'Presets' }).click();
    await button(page, 'New preset').click();
    await caller.dialog.getByLabel('Name').fill('Feast');
    await caller.dialog.getByLabel('Amount (Birr)').fill('50');
    await caller.dialog.getByLabel('Priority').fill('2');
    await button(caller.dialog, 'Save').click();
    await page.getByRole('switch', { name: 'Feast' }).click();
    await expect(page.getByRole('row', { name: /^Usual/ })).toContainText(
      '"Feast" applies instead',
    );

    await button(page, 'Edit: Feast').click();
    await caller.dialog.getByLabel('Minimum cards').fill('30');
    await expect(caller.dialog.getByRole('status')).toContainText('480 + 50 bonus = 530 Birr');
    await expectAccessible(page);
    await button(caller.dialog, 'Save').click();
    await expect(page.getByRole('row', { name: /^Usual/ })).toContainText('Applies below 30 cards');
    await expect(caller.dialog).toBeHidden();
    await expectAccessible(page);
  });
});

test('the gate refuses a wrong passcode, keeps a form when it runs out, and closes after leaving', async ({
  page,
  hall,
}) => {
  await page.clock.install();
  await openOffice(page, hall, '/reports/bonuses');
  await passGate(page, 'not-the-passcode');
  await expect(page.getByText('Invalid credentials')).toBeVisible();
  await expectAccessible(page);
  await passGate(page);

  await button(page, 'New bonus').click();
  const form = page.getByRole('dialog', { name: 'New bonus' });
  await form.getByLabel('Name').fill('Kept');
  await form.getByLabel('Amount (Birr)').fill('50');
  await enterTime(group(form, 'End'), inDays(2), '12');
  // The server answers a token that it never issued as it does one that has run out.
  await page.route(
    '**/bonus/create',
    (route) =>
      route.continue({
        headers: { ...route.request().headers(), authorization: 'Bearer run-out' },
      }),
    { times: 1 },
  );
  await button(form, 'Save').click();
  await expect(page.getByText('The permission has run out.')).toBeVisible();
  await page.keyboard.press('Escape');
  await passGate(page);
  await button(form, 'Save').click();
  await expect(page.getByRole('row', { name: /^Kept/ })).toContainText('50 Birr');

  await page.getByRole('menuitem', { name: 'Jackpot Games' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Jackpot');
  await page.clock.fastForward(5000);
  await page.getByRole('menuitem', { name: 'Bonus Management' }).click();
  await expect(button(page, 'Unlock')).toBeVisible();
  await expect(button(page, 'New bonus')).toBeHidden();
});
