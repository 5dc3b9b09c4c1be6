import type { Page } from '@playwright/test';
import { cardsUpTo } from '../support/caller-page';
import { chooseLanguage } from '../support/choose-language';
import { overflowOf, seriousAccessibilityFaults } from '../support/page-checks';
import { expect, test } from './fixtures';

async function expectFitForTheHall(display: Page) {
  expect(await overflowOf(display, true)).toEqual([]);
  await expect(display.locator(':is(button, a, input, select):not([inert] *)')).toHaveCount(0);
  await expect(display.locator('body')).not.toContainText(/wallet|commission/i);
}

async function openDisplay(page: Page): Promise<Page> {
  const opened = page.context().waitForEvent('page');
  await page.getByRole('button', { name: 'Open the hall display' }).click();
  const display = await opened;
  await display.setViewportSize({ width: 1366, height: 768 });
  return display;
}

test.use({ reducedMotion: 'no-preference' });

test('the display follows a sale and its game, with no network', async ({
  page,
  context,
  server,
  caller,
}) => {
  const site = server.url.replace('127.0.0.1', 'hall.test');
  await caller.open(`${site}/dashboard`, { bettingAmount: '20', callSpeed: '15000' });
  await caller.sell('1-99');
  const display = await openDisplay(page);

  let game;
  let calls;
  await test.step('it shows the sale, and then the game with no network', async () => {
    await expect(display.locator('.sold-cards .sold')).toHaveCount(99);
    await caller.sell('100');
    await expect(display.locator('.sold-cards .latest')).toHaveText('100');
    await expect(display.locator('.prize')).toContainText(/1,600 Birr.*Bet 20/);
    const commitment = await display.locator('.commitment code').textContent();
    await expectFitForTheHall(display);

    game = await caller.create();
    expect(commitment.replaceAll(' ', '')).toBe(game.seedHash.slice(0, 16));
    await expect(display.locator('.countdown')).toContainText('Paused');
    await context.setOffline(true);
    calls = await caller.callOne();
    await expect(display.locator('.current-ball [role=img]')).toHaveAccessibleName(
      game.calledNumbers[0],
    );
    await caller.playButton.click();
    await expect(display.locator('.countdown')).not.toContainText('Paused');
    await caller.playButton.click();
    await expect(display.locator('.countdown')).toContainText('Paused');
    await expect(display.locator('.board .called')).toHaveCount(calls);
    await expectFitForTheHall(display);
    expect(await seriousAccessibilityFaults(display)).toEqual([]);
    await context.setOffline(false);
  });

  await test.step('it follows through reloads, and shows a checked card', async () => {
    await display.reload();
    await expect(display.locator('.board .called')).toHaveCount(calls);
    await page.reload();
    await caller.soundLoaded();
    await caller.check(7);
    await expect(display.locator('.checked-card h3')).toHaveText('Card 7 Not a winner');
    await expectFitForTheHall(display);
    await page.keyboard.press('Escape');
    await expect(display.locator('.checked-card')).toBeHidden();
  });

  await test.step("after End it shows the proof's code, in the operator's language", async () => {
    await caller.endUnclaimed();
    await expect(display.locator('.proof-code')).toHaveAccessibleName(
      `${site}/proof?game=${game.gameId}&deployment=1`,
    );
    expect(await seriousAccessibilityFaults(display)).toEqual([]);
    await chooseLanguage(page, 'am');
    await expect(display.locator('h1')).toContainText('ካርቴላ ይምረጡ');
    await expectFitForTheHall(display);
  });

  await test.step('logging out clears it', async () => {
    await page.getByRole('button', { name: 'ውጣ' }).click();
    await expect(display.locator('.display-waiting')).toBeVisible();
    expect(await seriousAccessibilityFaults(display)).toEqual([]);
  });
});

test('the house wins on its call, and a display opened in mid-game is told nothing before then', async ({
  page,
  context,
  caller,
}) => {
  const body = { gameType: 'house' as const, bettingAmount: 10, cardPaletteNumbers: cardsUpTo(50) };
  let game = await caller.hall.api.call('startGame', { body });
  while (!game.houseWin) {
    await caller.hall.api.call('endGame', { params: { gameId: game.gameId }, body: {} });
    game = await caller.hall.api.call('startGame', { body });
  }
  await caller.joinAt(game, game.winningCalls - 1);
  await expect(page.locator('.house-cards')).toHaveText(
    `House cards: ${game.houseCards.join(', ')}`,
  );
  await expect(caller.dialog).toBeHidden();
  await context.addInitScript(`window.heard = [];
    new BroadcastChannel('bingo-hall display').onmessage = ({ data }) => heard.push(data);`);
  const display = await openDisplay(page);

  await test.step('the display is told nothing of the outcome', async () => {
    await expect(display.locator('.board .called')).toHaveCount(game.winningCalls - 1);
    await expect(display.locator('.card-list')).toContainText(game.houseCards.join(', '));
    const heard = await display.evaluate<string>('JSON.stringify(heard)');
    expect(heard).toContain('"calledBalls"');
    expect(heard).not.toMatch(/"(balls|houseWin|winning\w+)"/);
  });

  await test.step("it stays with the game beside another tab's sale, and shows the win", async () => {
    const otherTab = await context.newPage();
    await otherTab.goto('/abazh');
    await expect.poll(() => display.evaluate('heard.some((m) => m.type === "sale")')).toBe(true);
    await page.bringToFront();
    await caller.callOne();
    await expect(display.locator('.checked-card h3')).toHaveText(
      `Card ${game.winningCard} Winner!`,
    );
    await expectFitForTheHall(display);
    await Promise.all([display.close(), otherTab.close()]);
  });

  await test.step("the operator sees the house's card, and ends the game", async () => {
    await expect(caller.dialog).toContainText(`Online Player Win!Card ${game.winningCard} Winner!`);
    await expect(caller.dialog.locator('.on-line:not(.marked)')).toHaveCount(0);
    await expect(caller.dialog.locator('.on-line.latest')).toHaveCount(1);
    await expect(caller.dialog).toContainText(`Completed at call ${game.winningCalls},`);
    await expect(caller.playButton).toBeDisabled();
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
    await caller.check(10);
    await expect(caller.dialog).toContainText('Card 10 Not a winner');
    await page.reload();
    await expect(page.locator('.pause-reason')).toHaveText(
      `Online Player Win! Card ${game.winningCard}`,
    );
    await page.getByRole('button', { name: 'Close and Return to Dashboard' }).click();
    await expect(page).toHaveURL('/dashboard');
    await expect
      .poll(() => caller.lastGame())
      .toMatchObject({
        status: 'finished',
        marks: expect.not.arrayContaining(['unclaimed']),
      });
  });
});
