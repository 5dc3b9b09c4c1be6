// Installs and builds whatever is missing or stale. It runs before anything is installed, so it
// uses only Node itself, and it writes to standard error so that a command's output stays its own.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT_WORKSPACES = ['mock-server', 'caller', 'backoffice'];
// Running the product needs none of the tools for tests and lint, so a first start leaves them out.
const OMITS_DEV = process.argv.includes('--omit-dev');

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** @param {string} args @param {string} helpOnFailure @returns {Promise<void>} */
async function npm(args, helpOnFailure) {
  // With more room for short-lived objects, npm spends less of an install collecting them.
  const NODE_OPTIONS = `--max-semi-space-size=128 ${process.env.NODE_OPTIONS ?? ''}`;
  const child = spawn(`npm ${args}`, {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, NODE_OPTIONS },
  });
  await once(child, 'close');
  if (child.exitCode === 0) return;
  console.error(helpOnFailure);
  process.exit(1);
}

/** @param {string} file @returns {Record<string, { version?: string, optional?: boolean, dev?: boolean, devOptional?: boolean }>} */
function packagesIn(file) {
  /** @type {unknown} */
  const lock = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { packages: {} };
  return /** @type {{ packages: ReturnType<typeof packagesIn> }} */ (lock).packages;
}

/** @returns {boolean} */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional, dev, devOptional }]) =>
      !path.includes('node_modules') ||
      (path in installed
        ? installed[path]?.version === version
        : (optional ?? devOptional ?? (dev && OMITS_DEV))),
  );
}

/** @param {string} path @returns {string[]} */
function sourceFiles(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(path)
    .filter((name) => name !== 'node_modules' && name !== 'dist')
    .sort()
    .flatMap((name) => sourceFiles(join(path, name)));
}

/** @param {string} workspace @returns {Promise<void>} */
async function buildIfStale(workspace) {
  const hash = createHash('sha256');
  for (const file of [workspace, 'shared', 'package-lock.json'].flatMap(sourceFiles)) {
    hash.update(file).update(readFileSync(file));
  }
  const sources = hash.digest('hex');
  const stamp = join(workspace, 'dist', '.sources');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;

  console.error(`Building ${workspace}...`);
  await npm(`run -s build -w ${workspace} -- --logLevel warn`, `${workspace} could not be built.`);
  writeFileSync(stamp, sources);
}

if (!isInstalled()) {
  console.error('Installing packages...');
  // Every native part comes ready-made in its package, so no script has anything to do.
  await npm(
    `ci --${OMITS_DEV ? 'omit' : 'include'}=dev --ignore-scripts --no-audit --no-fund --loglevel=warn`,
    'The installation failed; the cause is above.',
  );
}
await Promise.all(BUILT_WORKSPACES.map(buildIfStale));
