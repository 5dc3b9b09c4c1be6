import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSqlite } from '@bingo-hall/mock-server/db/sqlite';
import { withDb } from '@bingo-hall/mock-server/db/snapshot';
import { expect, it, onTestFinished } from 'vitest';
import { ServerProcess } from '../support/server-process';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** The packed files outside the checkout, with links to the declared dependencies and no others. */
function install(folder: string) {
  const packed = execSync('npm pack --dry-run --json --ignore-scripts', {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const paths = JSON.parse(packed)[0].files.map(({ path }) => path);
  for (const path of paths) cpSync(join(ROOT, path), join(folder, path));
  for (const name of Object.keys(manifest.dependencies)) {
    if (manifest.bundleDependencies.includes(name)) continue;
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
  return paths;
}

it('the package alone serves both apps and its API page, and plays a game', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'bingo-package-'));
  const server = new ServerProcess();
  onTestFinished(() => server.dispose().then(() => rmSync(folder, { recursive: true })));
  expect(
    install(folder).filter((path) => /^(?!node_modules).*\.(tsx?|sqlite|map)$/.test(path)),
  ).toEqual([]);
  server.cli = join(folder, manifest.bin['bingo-hall']);
  server.hasCheapHashes = false;
  const { url } = await server.start();

  for (const page of ['/login', '/reports', '/docs']) {
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(url + page)).text())[1];
    expect((await fetch(url + script)).status, script).toBe(200);
  }
  for (const file of ['/sw.js', '/manifest.webmanifest', '/static/audio/female/B1.m4a']) {
    expect((await fetch(url + file)).status, file).toBe(200);
  }
  const { api } = await server.newHall();
  const { gameId } = await api.call('startGame', {
    body: { bettingAmount: 10, cardPaletteNumbers: [1, 2, 3] },
  });
  await api.call('endGame', { params: { gameId }, body: {} });
  expect((await api.call('stats')).wallet).toBe(9994);
  expect((await server.run('audit')).status).toBe(0);

  const accounts = await withDb(readSqlite(join(server.dataDir, 'deployment-1.sqlite')), (db) =>
    db.selectFrom('accounts').select('password_hash as hash').execute(),
  );
  const costs = new Set(accounts.map(({ hash }) => /^\$argon2id\$v=19\$(.+?)\$/.exec(hash)[1]));
  expect([...costs]).toEqual(['m=19456,t=2,p=1']);
});

it('no script needs a Unix shell, and the lock file names no host', () => {
  for (const workspace of ['.', ...manifest.workspaces]) {
    const { scripts = {} } = JSON.parse(
      readFileSync(join(ROOT, workspace, 'package.json'), 'utf8'),
    );
    for (const script of Object.values<string>(scripts)) {
      expect(script).not.toMatch(/(^|&& )(\w+=|(rm|cp|mv|mkdir|cat|sh|bash|export) |\.\/)|['`$;]/);
    }
  }
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toMatch(/"resolved": "\w+:/);
});
