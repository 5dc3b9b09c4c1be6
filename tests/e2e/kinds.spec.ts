import { cardsUpTo } from '../support/caller-page';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { PASSCODE } from '../support/server-process';
import { expect, test } from './fixtures';

test('the jackpot is switched on, fed and played, and needs the owner after going unclaimed', async ({
  page,
  caller,
  hall,
}) => {
  await caller.open('/dashboard', { bettingAmount: '20' });

  await test.step('its settings are saved, though the answer is lost', async () => {
    await page.getByRole('button', { name: 'Jackpot settings' }).click();
    await expect(page.getByLabel('Share of commission')).toBeDisabled();
    await page.getByLabel('Enable jackpot').check();
    await page.getByLabel('Share of commission').selectOption('25%');
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
    const release = await caller.hold('**/update-jackpot-settings');
    await caller.loseAnswerTo('**/update-jackpot-settings');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(caller.dialog).toContainText('may or may not be saved');
    await expect(page.getByLabel('Enable jackpot')).toBeDisabled();
    release();
    await expect(caller.toast('Jackpot settings updated successfully')).toBeVisible();
  });

  let play;
  await test.step('it is played only once it has been fed', async () => {
    await caller.sell('1-10');
    play = page.locator('.jackpot').getByRole('button', { name: 'Play Jackpot' });
    await expect(play).toBeDisabled();
    await expect(page.locator('.jackpot')).toContainText('The jackpot pool is below 1 Birr.');

    await hall.api.call('startGame', {
      body: { bettingAmount: 1000, cardPaletteNumbers: cardsUpTo(10) },
    });
    await page.reload();
    await expect(page.locator('.jackpot')).toContainText(
      'Jackpot · 25%500 BirrPlay Jackpot660 Birr',
    );
    await caller.create(() => play.click());
    await expect(page.locator('.prize')).toContainText('Jackpot 660');
    await caller.endUnclaimed();
  });

  await test.step("after an unclaimed one it needs the owner's passcode", async () => {
    await caller.sell('1-10');
    await play.click();
    await page.getByLabel("Owner's passcode").fill('not-the-one');
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await expect(caller.toast('Invalid credentials')).toBeVisible();
    await page.getByLabel("Owner's passcode").fill(PASSCODE);
    expect((await caller.create(() => page.keyboard.press('Enter'))).payoutToWinner).toBe(820);
  });
});

test('multiplier bingo takes a bet for each card, and pays the winner by its own', async ({
  page,
  caller,
}) => {
  await caller.open('/dashboard');
  await page.getByRole('button', { name: 'Multiplier' }).click();
  await expect(page).toHaveURL('/abazh');
  await page.getByLabel('Bet per card').waitFor();

  await test.step('each card keeps its own bet', async () => {
    await caller.sell('7');
    await expect(page.locator('.create button')).toBeDisabled();
    await page.getByLabel('Bet per card').selectOption('20');
    await caller.sell('9 4');
    await page.getByLabel('Bet on card 9').selectOption('50');
    await page.getByLabel('Winning Pattern').selectOption('L Shape');
    await page.getByRole('button', { name: 'Clear the selection' }).click();
    await page.getByRole('button', { name: 'Restore the saved selection' }).click();
    await expect(page.locator('.bet-list li b')).toHaveText(['Card 4', 'Card 9', 'Card 7']);
    expect(JSON.parse(await caller.stored('multiplierBettingAmounts'))).toEqual({
      4: 20,
      7: 10,
      9: 50,
    });
    await expect(page.locator('.summary')).toContainText('Stakes80Commission16Largest prize150');
  });

  let game;
  await test.step('the game shows the multiplier', async () => {
    game = await caller.create();
    await expect(page).toHaveURL('/game-in-progress2');
    await expect(page.locator('.prize')).toContainText('Your bet × 3');
    await expect(page.locator('.win-condition')).toContainText('L Shape');
  });

  await test.step('each winner is paid by its own bet', async () => {
    await page.goBack();
    await caller.postCalls(game, 75);
    await caller.resume(game);
    await caller.check(4);
    await expect(caller.dialog).toContainText('Winning Amount: 60 Birr');
    await caller.check(9);
    await expect(caller.dialog.locator('.winning-amount b')).toHaveText(['75 Birr', '30 Birr']);
    await caller.endByKeys();
    await expect(page).toHaveURL('/abazh');
  });
});
