import { hostAppsOnBaseBackend } from '../support/base-backend';
import { PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

test('the caller, hosted apart, plays a game on a backend with only the base API', async ({
  page,
  server,
  hall,
  caller,
}) => {
  const site = await hostAppsOnBaseBackend(server);
  try {
    await page.goto(`${site.url}/login`);
    await caller.store({
      callSpeed: '3000',
      storedGameType: 'strategic-six-call',
      speaksAnnouncements: 'false',
    });
    await page.reload();
    await page.getByLabel('Username').fill(hall.username);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await caller.sell('1-5');
    const game = await caller.create();

    await page.keyboard.press('Space');
    await expect(caller.totalCalls).toHaveText(String(game.winningCalls), { timeout: 40_000 });
    await caller.check(game.winningCard);
    await expect(caller.dialog.locator('.is-winner')).toBeVisible();
    await caller.endByKeys();
    await page.locator('.card-grid').waitFor();

    await expect
      .poll(() => caller.lastGame())
      .toMatchObject({ status: 'finished', winnerCard: game.winningCard, paid: 40 });
    expect((await hall.api.call('stats')).wallet).toBe(9990);
    await page.getByRole('button', { name: /last.*games/i }).click();
    await expect(caller.dialog.getByRole('row')).toHaveCount(2);
    expect(site.strays).toEqual([]);
  } finally {
    await site.dispose();
  }
});
