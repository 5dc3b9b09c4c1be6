import { cardsUpTo } from '../support/caller-page';
import { expect, test } from './fixtures';

test('a free game that falls due during the sale is announced, and played', async ({
  page,
  caller,
}) => {
  await page.clock.install();
  await caller.open('/dashboard', { bettingAmount: '20' });
  await caller.sell('1-10');
  await expect(page.locator('.summary-prize dd')).toHaveText('160 Birr');

  await page.route('**/game/setup*', (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForEvent('requestfailed'), page.clock.fastForward(30_000)]);
  const deadline = await caller.scheduleFreeGame();
  await expect(page.locator('.wallet b')).toHaveText('10,000 Birr');

  await page.clock.fastForward(30_000);
  const time = deadline.toLocaleTimeString('en-GB', {
    timeZone: 'Africa/Addis_Ababa',
    timeStyle: 'short',
  });
  await expect(page.locator('.terms')).toHaveText(`Free game: start by ${time}`);
  await expect(page.locator('.summary-prize dd')).toHaveText('200 Birr');
  await caller.create();
  await expect(page.locator('.prize')).toHaveText('Free game 200 Birr160 + 40 bonus');
});

test('a bonus is in the prize of the kinds that carry one, and a pool shows its range', async ({
  page,
  caller,
}) => {
  const prize = page.locator('.summary-prize dd');
  await caller.addBonus();
  await caller.open('/dashboard', { bettingAmount: '20', gameType: 'house' });
  await caller.sell('1-10');
  await expect(prize).toHaveText('320 Birr');
  await page.getByRole('button', { name: 'Regular' }).click();
  await expect(prize).toHaveText('210 Birr');
  await caller.create();
  await expect(page.locator('.prize')).toHaveText('Prize 210 Birr160 + 50 bonus');

  await caller.addBonus({
    triggerType: 'bonus-pool',
    bonusPool: 500,
    minBonusAmount: 10,
    maxBonusAmount: 30,
  });
  await page.goBack();
  await caller.sell('1-10');
  await expect(prize).toHaveText('220+ Birr');
  await expect(page.locator('.terms')).toHaveText('With a bonus of 60–80 Birr');
});

test('under the last-ball rule a late card loses, and prizes can be whole Birr', async ({
  page,
  caller,
  hall,
}) => {
  await caller.setRules({ lastBallOnly: true, wholeBirrPrizes: true });
  await caller.open('/dashboard', { bettingAmount: '11' });
  await caller.sell('1-3');
  await expect(page.locator('.terms')).toHaveText('Last ball only · Prizes in whole Birr');
  await expect(page.locator('.summary-prize dd')).toHaveText('26 Birr');

  // With one line to a card, a card that is complete cannot win again on a later ball.
  const body = {
    bettingAmount: 11,
    cardPaletteNumbers: cardsUpTo(3),
    winningPatterns: ['corners' as const],
  };
  let game, first, second, third;
  do {
    game = await hall.api.call('startGame', { body });
    [first, second, third] = await caller.completions(game, 'corners');
  } while (first.call === second.call || second.call === third.call);

  await caller.joinAt(game, second.call);
  await expect(page.locator('.win-condition')).toContainText('Last ball only');
  await caller.check(first.card);
  await expect(caller.dialog).toContainText(`Card ${first.card} Late`);
  await expect(caller.dialog).toContainText(`Already complete at call ${first.call},`);
  await caller.check(second.card);
  await expect(caller.dialog.locator('.winning-amount b')).toHaveText('26 Birr');
  await caller.endByKeys();
  await expect(page).toHaveURL('/dashboard');
  expect(await caller.lastGame()).toMatchObject({ winnerCards: [second.card], paid: 26 });
});
