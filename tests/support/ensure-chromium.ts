import { spawnSync } from 'node:child_process';
import which from 'which';
import { findChromium } from './chromium';

if (!findChromium()) {
  const hasApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const command = hasApt
    ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell'
    : 'npx playwright install chromium';
  console.log(`No Chromium was found. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', env });

  if (!findChromium()) {
    console.error(
      'The browser tests need Chromium. Install it, or set BINGO_CHROMIUM to its path.',
    );
    process.exit(1);
  }
}
