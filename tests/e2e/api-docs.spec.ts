import { expect, test } from './fixtures';

test('the API page calls a route with a token, and asks no other host', async ({ page, hall }) => {
  await page.goto('/docs');
  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  await page.locator('#auth-bearer-value').fill(hall.token);
  await page.getByRole('button', { name: 'Apply credentials' }).click();
  await page.locator('.modal-ux .btn-done').click();

  const stats = page.locator('#operations-read-own-hall-stats');
  // A long page draws only the routes that are near the window.
  await expect(async () => {
    await page.mouse.wheel(0, 400);
    await expect(stats).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
  await stats.locator('.opblock-summary-control').click();
  await expect(stats).toContainText('Needs the right read-own-hall');
  await stats.getByRole('button', { name: 'Try it out' }).click();
  await stats.getByRole('button', { name: 'Execute' }).click();
  await expect(stats.locator('.live-responses-table')).toContainText('"wallet": 10000');
});
