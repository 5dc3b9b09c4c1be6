// npm runs this after an install in the checkout, before it packs,
// and in its own clone when it installs from a git URL.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

// With --global, npm hands the flag on to the install in that clone. So it installs no packages
// there, and leaves a link to the clone, soon deleted, where this package is about to be unpacked.
if (process.env.npm_config_global === 'true') {
  const here = realpathSync('.');
  const target = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'bingo-hall');
  if (
    basename(here).startsWith('git-clone') &&
    existsSync(target) &&
    realpathSync(target) === here
  ) {
    unlinkSync(target);
    mkdirSync(target);
  }
  delete process.env.npm_config_global;
  delete process.env.npm_config_prefix;
}

await import('./ready.js');
