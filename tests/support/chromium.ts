import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions, type Page } from '@playwright/test';
import which from 'which';

// The headless shell opens a page with a third of the work of the whole browser.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** Looks in the setting, then on PATH, then for Playwright's own. */
export function findChromium(): string | undefined {
  const setting = process.env.BINGO_CHROMIUM;
  if (setting && !existsSync(setting)) {
    throw new Error(`BINGO_CHROMIUM names ${setting}, which does not exist.`);
  }
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [setting, ...onPath, chromium.executablePath()].find(
    (path): path is string => !!path && existsSync(path),
  );
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    // Any `*.test` name reaches this machine as plain http, like a second device in a hall.
    args: ['--disable-quic', '--disable-gpu', '--host-resolver-rules=MAP *.test 127.0.0.1'],
  };
}

/** Makes the page's scripts that many times slower, as on a cheap laptop. */
export async function slowScripts(page: Page, rate: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
}
