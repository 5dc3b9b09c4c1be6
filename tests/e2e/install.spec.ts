import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { CallerPage } from '../support/caller-page';
import { chooseLanguage } from '../support/choose-language';
import { frontDoor } from '../support/front-door';
import { ServerProcess } from '../support/server-process';
import { expect, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

const isInstalled = (page: Page) => page.evaluate(() => !!navigator.serviceWorker.controller);
const scriptOf = (page: Page) => page.locator('script[src]').getAttribute('src');
const keptPaths = (page: Page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open('bingo-hall')).keys();
    return requests.map(({ url }) => new URL(url).pathname);
  });

test('installs after sign-in, opens without its server, and takes up new settings @real-clips', async ({
  page,
}) => {
  const server = await new ServerProcess().start();
  try {
    const caller = new CallerPage(page, await server.newHall());
    await page.goto(`${server.url}/login`);
    await page.getByLabel('Username').waitFor();
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    const { etag } = (await page.request.get(`${server.url}/`)).headers();
    const again = await page.request.get(`${server.url}/`, { headers: { 'if-none-match': etag } });
    expect(again.status()).toBe(304);
    const manifestPath = await page.locator('link[rel=manifest]').getAttribute('href');
    const manifest = await (await page.request.get(server.url + manifestPath)).json();
    expect(manifest).toMatchObject({ display: 'standalone', start_url: '/' });

    await caller.open(`${server.url}/dashboard`);
    await page.locator('.card-grid').waitFor();
    await expect.poll(() => isInstalled(page)).toBe(true);
    const kept = await keptPaths(page);
    expect(kept).toEqual(expect.arrayContaining(manifest.icons.map(({ src }) => src)));
    expect(kept.filter((path) => /audio|api/.test(path.split('/', 3).join('/')))).toEqual([]);
    const otherTab = await page.context().newPage();
    for (const path of ['/reports', '/api/capabilities']) {
      const answer = await otherTab.goto(server.url + path);
      expect(answer.fromServiceWorker()).toBe(false);
    }
    // Only once it has loaded: closing a tab that has just begun to can hang.
    await otherTab.close();

    expect(kept.join()).not.toMatch(/words-(om|ti)-/);
    await chooseLanguage(page, 'om');
    const wordsIn = async (code) =>
      (await keptPaths(page)).filter((path) => path.includes(`/words-${code}-`));
    const sections = (await wordsIn('am')).length;
    await expect.poll(() => wordsIn('om')).toHaveLength(sections);

    await server.kill();
    await page.goto(`${server.url}/display`);
    await expect(page.getByText('Foddaa qabaa maallaqaa eegaa jira')).toBeVisible();
    const reopened = await page.goto(`${server.url}/settings`);
    await expect(page.getByRole('heading', { name: 'Qindaa’ina' })).toBeVisible();
    await chooseLanguage(page, 'ti');
    await expect(caller.toast('yeroo jalqabaaf sarvarii barbaada')).toBeVisible();
    await chooseLanguage(page, 'en');
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
    expect(reopened.headers()['content-security-policy']).toContain("script-src 'self'");
    expect(reopened.headers().link).toMatch(/\/setup\.[^>]+\.js>; rel=modulepreload/);

    const profile = { match: '', phone: '0911 22 33 44', bonusSiteUrl: 'http://bonus.test' };
    writeFileSync(join(server.dataDir, 'site-profiles.json'), JSON.stringify([profile]));
    await server.start();
    await page.goto(`${server.url}/dashboard`);
    await expect(page.getByText(profile.phone)).toBeVisible();
    expect((await page.reload()).headers()['content-security-policy']).toContain('bonus.test');
  } finally {
    await server.dispose();
  }
});

test('an update waits for the end of the game, and strands no page', async ({
  page,
  context,
  server,
  caller,
}) => {
  const door = await frontDoor(server.url);
  try {
    await caller.open(`${door.url}/dashboard`);
    await expect.poll(() => isInstalled(page)).toBe(true);
    await caller.sell('1-3');
    await caller.create();
    const oldScript = await scriptOf(page);

    door.release();
    await page.evaluate(async () => {
      const replaced = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
      dispatchEvent(new Event('online'));
      await replaced;
    });
    // This layout has not been loaded yet, and the server no longer has it.
    await page.getByLabel('Layout').selectOption({ label: '3 · Daylight' });
    await page.locator('.live.light').waitFor();
    await page.locator('.end').click();
    expect(await scriptOf(page)).toBe(oldScript);

    await page.getByRole('button', { name: 'End the game' }).click();
    await page.locator('script[src$=".next.js"]').waitFor({ state: 'attached' });
    await page.locator('.card-grid').waitFor();
    await expect.poll(async () => (await caller.lastGame()).status).toBe('finished');

    await page.close();
    const nextDay = await context.newPage();
    await nextDay.goto(`${door.url}/dashboard`);
    await expect.poll(() => keptPaths(nextDay)).not.toContain(oldScript);
    expect(await keptPaths(nextDay)).toContain(await scriptOf(nextDay));
  } finally {
    door.close();
  }
});
