import { hostAppsOnBaseBackend } from '../support/base-backend';
import { PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

test('the caller, hosted apart, plays a game on a backend with only the base API @real-clips', async ({
  page,
  server,
  hall,
  caller,
}) => {
  const site = await hostAppsOnBaseBackend(server);
  try {
    await page.goto(`${site.url}/login`);
    await page.getByLabel('Username').fill(hall.username);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: /very fast/i }).click();
    await caller.sell('1-5');
    const game = await caller.create();

    await caller.callUpTo(game.winningCalls);
    await caller.check(game.winningCard);
    await expect(caller.dialog.locator('.is-winner')).toBeVisible();
    await caller.endByKeys();
    await page.locator('.card-grid').waitFor();

    await expect
      .poll(() => caller.lastGame())
      .toMatchObject({ status: 'finished', winnerCard: game.winningCard, paid: 40 });
    await expect(page.locator('.status-bar .news > :not(.payouts)')).toHaveCount(0);
    expect((await hall.api.call('stats')).wallet).toBe(9990);
    await page.getByRole('button', { name: /last.*games/i }).click();
    await expect(caller.dialog.getByRole('row')).toHaveCount(2);
    expect(site.strays).toEqual([]);
  } finally {
    await site.dispose();
  }
});
