import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['*/src/**/*.test.ts', 'tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    // Far from Addis Ababa, so that any use of the machine's own zone shows.
    env: { TZ: 'America/Los_Angeles' },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
