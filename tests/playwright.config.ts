import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  // Most of a test is spent waiting for the next ball, so two fit even a small machine.
  // On two cores, three are slower.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 768 },
    timezoneId: 'America/Los_Angeles',
    // A test of the installed app allows it again. For the rest it would only hide requests.
    serviceWorkers: 'block',
    // Without a graphics card, animations cost more than the pages do. A few tests ask for them.
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
