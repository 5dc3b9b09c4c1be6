import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { CallerPage } from '../support/caller-page';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { ServerProcess } from '../support/server-process';
import { expect, test as base } from './fixtures';

/** A server with profiles of its own, beside a stand-in for the bonus site. */
const test = base.extend<{
  site: { server: ServerProcess; calls: [string, unknown][]; at(host: string): string };
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const calls: [string, unknown][] = [];
    const bonusSite = createServer(async (request, response) => {
      const body = await text(request);
      if (request.method === 'POST') calls.push([request.url, JSON.parse(body)]);
      response.writeHead(200, {
        'access-control-allow-origin': '*',
        'access-control-allow-headers': 'content-type',
      });
      response.end(
        JSON.stringify({
          success: true,
          showButton: calls.length >= 2,
          adminId: 'theirs',
          appearanceId: 'a1',
        }),
      );
    }).listen(0, '127.0.0.1');
    await once(bonusSite, 'listening');

    const server = await new ServerProcess({}, [
      {
        match: '',
        phone: '<i>call us</i>',
        channelUrl: 'http://channel.test/',
        bettingUrl: 'http://betting.test/',
      },
      { match: 'power', bonusSiteUrl: `http://bonus.test:${bonusSite.address().port}/play` },
    ]).start();
    await use({ server, calls, at: (host) => server.url.replace('127.0.0.1', host) });
    await server.dispose();
    bonusSite.close().closeAllConnections();
  },
});

async function showsAnnouncementAndLinks(page, site) {
  await page.goto(site.at('pbingo.test'));
  const announcement = page.locator('.promotion');
  await expect(announcement).toContainText('5000 ብር');
  await expect(announcement.getByRole('link')).toHaveAttribute('href', 'http://channel.test/');
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await announcement.hover({ position: { x: 20, y: 20 } });
  await expect(announcement).toHaveAttribute('style', /rotateY\(-/);
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeEnabled();

  await new CallerPage(page, await site.server.newHall()).open(
    `${site.at('pbingo.test')}/dashboard`,
    { dashboardVersion: 'v2' },
  );
  await expect(page.locator('.phone')).toHaveText('<i>call us</i>');
  await expect(page.getByRole('link', { name: 'Betting site' })).toHaveAttribute(
    'href',
    'http://betting.test/',
  );
  await expect(page.getByRole('link', { name: 'Reports' })).toHaveAttribute('href', '/reports');
}

async function offersBonusGames(page, site) {
  await page.goto(site.at('power.test'));
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeDisabled();

  const hall = await site.server.newHall();
  await page.clock.install();
  await new CallerPage(page, hall).open(`${site.at('power.test')}/dashboard`, {
    selectedNumbers: '[4,8]',
  });
  await expect
    .poll(() => site.calls)
    .toEqual([['/api/game-button-status', { adminID: hall.adminId }]]);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.clock.fastForward(60_000);
  await page.getByRole('dialog').waitFor();
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  const opened = page.context().waitForEvent('page');
  await page.getByRole('button', { name: /2000 ብር/ }).click();
  await expect(await opened).toHaveURL(/bonus\.test.*\/play\?token=/);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect
    .poll(() => site.calls.at(-1))
    .toEqual(['/api/game-button-click', { adminId: 'theirs', appearanceId: 'a1' }]);

  await Promise.all([
    page.waitForResponse('**/game-button-status'),
    page.clock.fastForward(60_000),
  ]);
  await page.getByRole('button', { name: 'Last five games' }).click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Last five games');

  const { token, selectedNumbers } = Object.fromEntries(new URL((await opened).url()).searchParams);
  expect([token === hall.token, selectedNumbers]).toEqual([false, '[4,8]']);
  expect(await hall.api.call('redeemBonusTicket', { body: { ticket: token } })).toMatchObject({
    adminId: hall.adminId,
  });

  await page.goto(`${site.at('power.test')}/all-cards`);
  await expect(page.locator('.card-face th').first()).toHaveCSS(
    'background-color',
    'rgb(154, 44, 11)',
  );
}

test.use({ reducedMotion: 'no-preference' });

test('each address has its own site', async ({ page, site }) => {
  await test.step('an announcement, a phone number and links', () =>
    showsAnnouncementAndLinks(page, site));
  await test.step('a bonus site, which is polled, told of the click, and given a ticket', () =>
    offersBonusGames(page, site));
});
