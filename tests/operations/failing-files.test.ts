import { deepStrictEqual } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkBackup } from '@bingo-hall/mock-server/features/backups/check';
import { makeBackup } from '@bingo-hall/mock-server/features/backups/make';
import { restoreBackup } from '@bingo-hall/mock-server/features/backups/restore';
import { withDb } from '@bingo-hall/mock-server/db/snapshot';
import { readSqlite } from '@bingo-hall/mock-server/db/sqlite';
import { removeAbandonedScratch } from '@bingo-hall/mock-server/plumbing/files/scratch';
import { machineStatus } from '@bingo-hall/mock-server/features/monitoring/machine';
import { databaseFile, storesOf } from '@bingo-hall/mock-server/plumbing/stores/stores';
import { describe, expect, it, onTestFinished } from 'vitest';
import { contentsOf, fixture, serverOnFixture } from '../support/data-folders';
import { failure, intercept } from '../support/file-system';
import { CLI } from '../support/server-process';

const steps = () => () => undefined;

function onFixture() {
  const server = serverOnFixture();
  onTestFinished(() => server.dispose());
  const places = { dataDir: server.dataDir };
  const backUp = (more = {}) =>
    makeBackup({ ...places, ...more }, { stores: storesOf(places), occasion: 'manual', steps });
  return { server, places, backUp, backupFolder: join(server.dataDir, 'backups') };
}

const read = (folder, deployment) =>
  withDb(readSqlite(databaseFile(folder, deployment)), contentsOf);

describe('a restore', () => {
  const restore = async (places) =>
    restoreBackup(places, await checkBackup(fixture('backup'), steps), {
      steps,
      isDiscarding: true,
    });

  it.each(['deployment-1.sqlite', 'deployment-2.sqlite'])(
    'that cannot move %s into place leaves everything as it was, latest commits included',
    async (held) => {
      const { server, places } = onFixture();
      const profiles = join(server.dataDir, 'site-profiles.json');
      writeFileSync(profiles, '[]');
      await server.start();
      for (const deployment of ['1', '2'] as const) await server.newHall({ deployment });
      await server.kill();
      expect(statSync(join(server.dataDir, `${held}-wal`)).size).toBeGreaterThan(0);
      const before = [await read(server.dataDir, '1'), await read(server.dataDir, '2')];

      intercept('renameSync', (rename, from, to) => {
        if (basename(to) === held) throw failure('EIO');
        rename(from, to);
      });
      await expect(restore(places)).rejects.toThrow('The backup was not restored. EIO');
      deepStrictEqual([await read(server.dataDir, '1'), await read(server.dataDir, '2')], before);
      expect(readFileSync(profiles, 'utf8')).toBe('[]');
      expect(readdirSync(server.dataDir).join()).not.toMatch(/unfinished|replaced/);
    },
  );

  it('waits for a scanner to let go of a file, and so does a backup', async () => {
    const { server, places, backUp } = onFixture();
    let renames = 0;
    intercept('renameSync', (rename, from, to) => {
      if (++renames % 3 !== 0) throw failure(renames % 2 ? 'EPERM' : 'EBUSY');
      rename(from, to);
    });
    await restore(places);
    expect(readFileSync(join(server.dataDir, 'site-profiles.json'), 'utf8')).toContain('09 00');
    expect((await checkBackup(await backUp(), steps)).deployments).toEqual(['1', '2']);
  });
});

describe('a backup', () => {
  it('that is killed is cleared away, but not while it runs', async () => {
    const { server, backUp, backupFolder } = onFixture();
    // Stops for good when the backup is whole and about to get its name.
    const hang = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
      fs.renameSync = () => { fs.writeSync(1, 'hung'); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); };
      syncBuiltinESMExports();`;
    const child = spawn(
      process.execPath,
      ['--import', `data:text/javascript,${encodeURIComponent(hang)}`, CLI, 'backup'],
      { env: { BINGO_DATA_DIR: server.dataDir } },
    );
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(child.stdout, 'data');
    await removeAbandonedScratch(backupFolder);
    expect(readdirSync(backupFolder)).toEqual([expect.stringContaining('unfinished')]);

    child.kill('SIGKILL');
    await once(child, 'close');
    const backup = await backUp();
    expect(readdirSync(backupFolder)).toEqual([basename(backup)]);
  });

  it("does not try to create a folder that is there, as Windows refuses for a drive's root", async () => {
    const { server, backUp } = onFixture();
    intercept('mkdirSync', (make, folder, options) => {
      if (existsSync(folder)) throw failure('EPERM');
      make(folder, options);
    });
    expect(existsSync(await backUp({ backupDir: server.dataDir }))).toBe(true);
  });

  it('is overdue after two days, or when it is dated in the future', async () => {
    const { places, backUp } = onFixture();
    const isOverdue = (days) =>
      machineStatus(places, new Date(Date.now() + days * 86_400_000)).backup.isOverdue;
    expect(isOverdue(0)).toBe(true);
    await backUp();
    expect([-1, 0, 1.9, 2.1].map(isOverdue)).toEqual([true, false, false, true]);
  });
});
