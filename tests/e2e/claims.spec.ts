import { CallerPage, cardsUpTo } from '../support/caller-page';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { expect, test } from './fixtures';

const body = { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10) };

test('a failed claim is locked for good, each refusal has its words, and a second tab takes over', async ({
  page,
  context,
  caller,
  hall,
}) => {
  await caller.joinAt(await hall.api.call('startGame', { body }), 2);

  await test.step('a lock with no claim, and a card that is not playing, are refused', async () => {
    await page.keyboard.press('l');
    await expect(caller.toast('No card has been checked yet')).toBeVisible();
    await caller.check(11);
    await expect(
      caller.toast(
        'Card is not in the list of players. Please check the card number and try again.',
      ),
    ).toBeVisible();
    await expect(page.getByLabel('Card number')).toHaveValue('11');
  });

  await test.step('a failed claim is checked once and locked once', async () => {
    await caller.check(4);
    await expect(caller.dialog).toContainText(/Card 4 Not a winner.*[2-4] cells missing/);
    await caller.check(4);
    await expect(caller.toast('This card has already been checked')).toBeVisible();
    await caller.dialog.getByRole('button', { name: 'Lock card' }).click();
    await expect(
      caller.toast('Card 4 has been locked and will not be checkable again'),
    ).toBeVisible();
    await page.keyboard.press('l');
    await expect(caller.toast('This card is already locked')).toBeVisible();
  });

  await test.step('the lock outlives a reload', async () => {
    await caller.dialog.getByRole('button', { name: 'Exit' }).click();
    await page.reload();
    await caller.soundLoaded();
    await caller.check(4);
    await expect(caller.toast('This card has been locked.')).toBeVisible();
  });

  await test.step('a second tab takes the game over', async () => {
    const second = new CallerPage(await context.newPage(), hall);
    await second.page.goto('/game-in-progress');
    await expect(second.page.locator('.notices')).toContainText('Locked: 4');
    await expect(page).toHaveURL('/dashboard');
  });
});

test('winners share the prize across dialogs, and resuming withdraws the win only when told to', async ({
  page,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  await caller.joinAt(game, 73, { callSpeed: '15000' });

  await test.step('winners share the prize across dialogs, and cannot be locked', async () => {
    await caller.check(1);
    await expect(caller.dialog.locator('canvas')).toBeAttached();
    await page.keyboard.press('Escape');
    await caller.check(2);
    await caller.check(3);
    await expect(caller.dialog.locator('.winning-amount')).toHaveText(
      Array(2).fill('Winning Amount: 53.33 Birr'),
    );
    await page.keyboard.press('l');
    await expect(caller.toast('Only a card that did not win can be locked.')).toBeVisible();
  });

  await test.step('resuming withdraws the win only when told to', async () => {
    await page.keyboard.press('Space');
    await expect(caller.dialog).toContainText('The win of card 1, 2, 3 will be withdrawn');
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await expect(page.locator('.prize')).toContainText('53.33 Birr each');
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Withdraw and resume' }).click();
  });

  await test.step('the game goes on to a new winner, and is marked', async () => {
    await expect(caller.playButton).toHaveText('Pause');
    await page.keyboard.press('Space');
    await caller.callUpTo(75);
    await expect(page.locator('.countdown')).toContainText('All balls are called');
    await expect(caller.playButton).toBeDisabled();
    await caller.check(5);
    await caller.dialog.getByRole('button', { name: 'End' }).click();
    await expect(page).toHaveURL('/dashboard');
    expect(await caller.lastGame()).toMatchObject({
      winnerCards: [5],
      marks: expect.arrayContaining(['withdrawnWin']),
    });
  });
});

test('Space and digits work wherever the focus is, and a stray Back or End loses nothing', async ({
  page,
  caller,
}) => {
  const { keyboard } = page;
  await caller.open('/dashboard', { callSpeed: '15000' });
  await caller.sell('1-10');
  const game = await caller.create();
  await caller.callOne();

  await test.step('Space pauses over a dialog', async () => {
    for (const key of ['h', 'v', '?']) {
      await caller.playButton.click();
      await keyboard.press(key);
      await expect(caller.dialog).toBeVisible();
      await keyboard.press('Space');
      await expect(caller.playButton).toHaveText('Resume');
    }
  });

  await test.step('Space and digits work in a dropdown', async () => {
    await page.getByLabel('Layout').focus();
    await keyboard.press('Space');
    await expect(caller.playButton).toHaveText('Pause');
    await keyboard.press('1');
    await expect(caller.playButton).toHaveText('Resume');
    await keyboard.press('Space');
    await page.getByLabel('Layout').focus();
    await page.getByRole('button', { name: 'Voice and speed' }).click();
    await page.getByLabel('Call Speed').focus();
    await caller.check(2);
    await expect(caller.dialog).toContainText('Card 2 Not a winner');

    await caller.dialog.getByRole('button', { name: 'Lock card' }).click();
    await keyboard.press('Space');
    await expect(caller.playButton).toHaveText('Pause');
  });

  await test.step('a stray E ends nothing', async () => {
    await keyboard.type('ee');
    await expect(caller.dialog).toContainText('End without a winner?');
    await keyboard.press('Enter');
    await expect(caller.dialog).toBeHidden();
  });

  await test.step('Back loses no call', async () => {
    const calls = await caller.totalCalls.textContent();

    await page.goBack();
    await page
      .getByRole('region', { name: 'Open games' })
      .getByRole('button', { name: 'Resume' })
      .click();
    await expect(caller.totalCalls).toHaveText(calls);
    await expect(caller.playButton).toHaveText('Resume');
    await expect(page.locator('.current-ball').getByRole('img')).toHaveAccessibleName(
      game.calledNumbers[calls - 1],
    );
  });

  await test.step('setup ends an open game', async () => {
    await page.goBack();
    await page
      .getByRole('region', { name: 'Open games' })
      .getByRole('button', { name: 'End' })
      .click();
    await page.getByRole('button', { name: 'End the game' }).click();
    await expect(page.locator('.open-games')).toBeHidden();
    await expect
      .poll(() => caller.lastGame())
      .toMatchObject({ status: 'finished', marks: ['unclaimed'] });
  });
});

test('a stray E leaves a tie open, and nothing joins an End that is on its way', async ({
  page,
  caller,
  hall,
}) => {
  await caller.joinAt(await hall.api.call('startGame', { body }), 75);

  await test.step('a stray E leaves a tie open', async () => {
    await caller.check(1);
    await page.keyboard.press('e');
    await caller.check(2);
    await page.keyboard.type('3e\n');
    await caller.check(4);
    await expect(caller.dialog).toContainText('4 cards checked: 4, 3, 2, 1');
    await expect(caller.dialog.locator('.card-face').last()).toBeInViewport({ ratio: 1 });
  });

  await test.step('no claim joins an End that is on its way', async () => {
    const release = await caller.hold('**/end');
    await caller.endByKeys();
    await caller.check(5);
    await expect(caller.toast('The game is being ended')).toBeVisible();
    await expect(caller.dialog.locator('.checked-card')).toHaveCount(4);
    release();
    await expect(page).toHaveURL('/dashboard');
    expect((await caller.lastGame()).winnerCards).toEqual([1, 2, 3, 4]);
  });
});
