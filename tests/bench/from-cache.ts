import type { Page } from '@playwright/test';
import { CallerPage } from '../support/caller-page';
import { median, slowDown, type Figure, type Rig } from './bench';

const RUNS = 7;

const noteFirstPaintOf = (selector: string) => `window.usableAt = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('${selector}')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true });
})`;

async function warmLoads(page: Page, url: string, selector: string): Promise<number> {
  await page.addInitScript(noteFirstPaintOf(selector));
  await slowDown(page);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.goto(url);
    times.push(await page.evaluate<number>('usableAt'));
    await page.waitForLoadState('networkidle');
  }
  return median(times);
}

/** With no network, from the start of navigation until the card grid of setup is painted. */
export async function fromCache({ browser, server, barePageUrl }: Rig): Promise<Figure[]> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  const bare = await context.newPage();
  const baseline = { name: 'bare Preact page', value: await warmLoads(bare, barePageUrl, 'input') };
  await bare.close();

  const page = await context.newPage();
  const url = `${server.url}/dashboard`;
  await new CallerPage(page, await server.newHall()).open(url);
  await page.locator('.card-grid button').first().waitFor();
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  const value = await warmLoads(page, url, '.card-grid button');
  await context.close();
  return [
    { name: 'Setup usable from the cache, slow CPU', unit: 'ms', value, limit: 500, baseline },
  ];
}
