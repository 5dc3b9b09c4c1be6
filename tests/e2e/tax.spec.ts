import { addDays, addisDay } from '@bingo-hall/shared/calendar';
import { cardsUpTo } from '../support/caller-page';
import { expectAccessible, openOffice, passGate, play } from '../support/office-page';
import { expect, test } from './fixtures';

test("an owner's rule reaches the cashier's screen and the winner's slip", async ({
  page,
  caller,
  hall,
}) => {
  await test.step('the rule is typed as people type it', async () => {
    await openOffice(page, hall, '/reports/settings?tab=tax');
    await passGate(page);
    await page.getByRole('button', { name: 'New tax rule' }).click();
    await page.getByLabel('Rate, %').fill('0.15');
    await page.getByLabel('Only above').fill('100 ብር');
    await page.keyboard.press('Enter');
    await expect(caller.dialog).toContainText('Is this 0.15% or 15%?');
    await page.getByLabel('Rate, %').fill('15 %');
    await expect(caller.dialog).toContainText('A winner of 200.00 Birr is paid 170.00 Birr');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('listitem').filter({ hasText: 'In force' })).toContainText(
      'Prizes: 15% above 100.00 Birr',
    );
  });

  const body = { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10) };
  const game = await hall.api.call('startGame', { body });
  await caller.joinAt(game, game.winningCalls);
  await caller.check(game.winningCard);
  await expect(page.locator('.winning-amount')).toHaveText(/160 − 24 tax.*Cash to pay: 136 Birr/);
  await caller.dialog.getByRole('button', { name: /^End/ }).click();
  await expect(page.locator('.payouts')).toContainText(`${game.winningCard}: 136 Birr`);

  await test.step('an open game keeps its buttons in sight beside the till and the slip', async () => {
    await hall.api.call('openShift', { body: { openingCash: 0 } });
    await hall.api.call('startGame', { body });
    await page.reload();
    await page.locator('.till-button').waitFor();
    await page.locator('.slip-button').waitFor();
    await page.locator('.commitment').waitFor();
    await expect(page.locator('.open-games button').last()).toBeInViewport({ ratio: 1 });
  });

  await page.getByRole('button', { name: 'Winner’s slip' }).click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.winners-slip:visible tr')).toHaveText([
    'Prize160',
    'Tax withheld, 15%24',
    'Cash to pay136 Birr',
  ]);
  await expect(page.locator('.card-grid')).toBeHidden();
});

test('a tile is the total of the games behind it, and its period goes along', async ({
  page,
  caller,
  hall,
}) => {
  await caller.scheduleFreeGame();
  await play(hall, {}, 1);
  await caller.addBonus({ bonusValue: 15 });
  // More than the list's first page holds.
  for (let games = 0; games < 21; games++) await play(hall, {}, 1);
  const today = addisDay(new Date());
  const daysOf = (day) => new RegExp(`startDate=${day}&endDate=${day}`);
  const tile = page.getByRole('group', { name: 'Net profit', exact: true });

  await openOffice(page, hall, '/reports');
  await page.getByRole('button', { name: 'Today' }).click();
  await expect(page).toHaveURL(daysOf(today));
  await expect(tile).toContainText('525.00');
  await tile.click();
  await expect(page.locator('tfoot [data-label="Net profit"]')).toHaveText('525.00');
  await page.getByRole('button', { name: 'Load More' }).click();
  await expect(page.locator('tbody [data-label="Net profit"]')).toHaveText([
    ...Array(21).fill('25.00'),
    '0.00',
  ]);

  await page.getByRole('link', { name: 'Back' }).click();
  await expect(tile).toContainText('525.00');
  await page.getByRole('button', { name: 'Yesterday' }).click();
  await expect(tile).toContainText('0.00');
  for (const name of ['Board', 'Daily Profit'])
    await page.getByRole('menuitem', { name, exact: true }).click();
  await expect(page).toHaveURL(daysOf(addDays(today, -1)));
});
