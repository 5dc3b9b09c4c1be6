import { CallerPage } from '../support/caller-page';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { clipsOf, record } from '../support/recorder';
import { PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

// The recorder is a script that the page's content policy would refuse.
test.use({ bypassCSP: true });
test.use({ reducedMotion: 'no-preference' });

test('a game is played by keyboard from sign-in to End, and each clip heard is the ball shown @real-clips', async ({
  page,
  server,
  hall,
}) => {
  const caller = new CallerPage(page, hall);
  const { keyboard } = page;
  await page.goto('/');
  await expect(page.getByLabel('Username')).toBeFocused();
  await keyboard.type(hall.username);
  await keyboard.press('Tab');
  await keyboard.type(`${PASSWORD}\n`);

  await expect(page.locator('.card-grid')).toBeVisible();
  await expect(page.locator('.wallet')).toContainText('10,000 Birr');
  await page.getByRole('button', { name: /very fast/i }).press('Enter');
  await keyboard.type('b20\n1-100\n');
  await page.getByLabel('Call Speed').press('Home');
  await expect(page.locator('.summary')).toHaveText(/Cards100Stakes2,000Commission400Prize1,600/);
  const game = await caller.create(() => keyboard.press('Control+Enter'));
  await expect(page).toHaveURL('/game-in-progress');
  await expect(page.locator('.prize')).toContainText('1,600');
  await expect(page.locator('.win-condition')).toContainText('Line or corners');

  const untilCall = (call) =>
    page.waitForFunction(
      `document.querySelector('.total-calls b').textContent === '${call}'`,
      null,
      {
        polling: 50,
        timeout: 60_000,
      },
    );
  const recorder = await record(page);
  await keyboard.press('Space');
  await untilCall(1);
  // The first digit of a claim stops the ball that is already scheduled.
  await keyboard.press('7');
  await recorder.listenFor(3.2);
  await expect(caller.totalCalls).toHaveText('1');
  await keyboard.press('Backspace');
  await keyboard.press('Space');

  await untilCall(game.winningCalls);
  await keyboard.type(String(game.winningCard));
  await recorder.listenFor(2.5);

  const expected = game.calledNumbers.slice(0, game.winningCalls);
  const shown = await recorder.shown();
  const [started, ...heard] = await recorder.heard(clipsOf('female'));
  expect(started.name).toBe('female/started');
  expect(shown.map(({ ball }) => ball)).toEqual(expected);
  expect(heard.map(({ name }) => name)).toEqual(expected.map((ball) => `female/${ball}`));
  for (const [index, { score, nextScore, at }] of heard.entries()) {
    expect(score).toBeGreaterThan(0.95);
    expect(nextScore).toBeLessThan(score - 0.05);
    const whileShown = shown.findLast((ball) => ball.at <= at + 1.5);
    expect(whileShown).toBe(shown[index]);
  }

  await keyboard.press('Enter');
  await expect(caller.dialog).toContainText('Winner!');
  await expect(caller.dialog).toContainText(`Completed at call ${game.winningCalls}`);
  await expect(caller.dialog).toContainText('Winning Amount: 1,600 Birr');
  await keyboard.press('h');
  await expect(caller.dialog.getByRole('listitem')).toHaveText(
    expected.map((ball, index) => `${ball}${index + 1}`),
  );
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await keyboard.press('Escape');
  await caller.endByKeys();
  await expect(page).toHaveURL('/dashboard');

  await server.kill();
  await server.start();
  await page.reload();
  await expect(page.locator('.wallet')).toContainText('9,600 Birr');
  const { games } = await hall.api.call('myGames', { query: {} });
  expect(games).toMatchObject([{ status: 'finished', winnerCards: [game.winningCard], marks: [] }]);
});
