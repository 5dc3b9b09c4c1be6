import { test as base, expect } from '@playwright/test';
import { CallerPage, silenceClips } from '../support/caller-page';
import { slowScripts } from '../support/chromium';
import { ServerProcess, type TestHall } from '../support/server-process';

interface Fixtures {
  hall: TestHall;
  caller: CallerPage;
}

/**
 * One real server for each worker, and a new hall for each test. The built-in voices are silent
 * unless a test has the tag `@real-clips`.
 */
export const test = base.extend<Fixtures, { server: ServerProcess }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await new ServerProcess().start();
      await use(server);
      await server.dispose();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  hall: async ({ server }, use) => use(await server.newHall()),
  caller: ({ page, hall }, use) => use(new CallerPage(page, hall)),
  context: async ({ context }, use, { tags }) => {
    if (!tags.includes('@real-clips')) await silenceClips({ context });
    await use(context);
  },
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      const isOurs = hostname === '127.0.0.1' || hostname.endsWith('.test');
      if (protocol.startsWith('http') && !isOurs)
        faults.push(`Asked another host: ${request.url()}`);
    });
    if (process.env.BINGO_TEST_SLOWDOWN)
      await slowScripts(page, Number(process.env.BINGO_TEST_SLOWDOWN));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };
