import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { makeDailyBackup } from '@bingo-hall/mock-server/features/backups/daily';
import {
  hasDailyBackup,
  lastBackupOf,
} from '@bingo-hall/mock-server/domain/backup-folder/backup-folder';
import { expect, it } from 'vitest';
import { execIn, serverOnFixture } from '../support/data-folders';

const steps = () => () => undefined;

it.concurrent(
  'backups under a wrong clock push out no real one, and go in their turn',
  async (t) => {
    const server = serverOnFixture();
    t.onTestFinished(() => server.dispose());
    const backupFolder = join(server.dataDir, 'backups');
    for (const file of ['deployment-1.sqlite', 'deployment-2.sqlite']) {
      execIn(
        join(server.dataDir, file),
        "update audit_log set created_at = '2027-03-01T00:00:00Z'",
      );
    }
    async function backUpOn(...days) {
      for (const day of days) {
        const places = { dataDir: server.dataDir, keptBackups: 2 };
        await makeDailyBackup(places, steps, { now: new Date(`${day}T09:00:00Z`) });
      }
      return readdirSync(backupFolder).map((name) => name.slice(6, 16));
    }

    expect(
      await backUpOn('2027-03-01', '2027-03-02', '2037-01-01', '2001-01-02', '2001-01-01'),
    ).toEqual([...['2001-01-01', '2001-01-02'], ...['2027-03-01', '2027-03-02']]);
    expect(basename(lastBackupOf('deployment-1.sqlite', backupFolder))).toContain('2001-01-01');
    expect(await backUpOn('2037-01-01', '2027-03-03')).toEqual([
      ...['2001-01-01', '2027-03-02', '2027-03-03', '2037-01-01'],
    ]);
    expect(await backUpOn('2027-03-04')).toEqual(['2027-03-03', '2027-03-04']);
    // The day turns at midnight in Addis Ababa.
    expect(hasDailyBackup(backupFolder, new Date('2027-03-04T20:59:59Z'))).toBe(true);
    expect(hasDailyBackup(backupFolder, new Date('2027-03-04T21:00:00Z'))).toBe(false);
  },
);

it.concurrent(
  'a laptop that boots on the same day of 2001 each time is still backed up',
  async (t) => {
    const stuck = `const Real = Date; const shift = Real.UTC(2001, 0, 1) - Real.now();
    globalThis.Date = class extends Real {
      constructor(...given) { super(...(given.length ? given : [Real.now() + shift])); }
      static now() { return Real.now() + shift; }
    };`;
    const server = serverOnFixture({
      BINGO_KEEP_BACKUPS: '14',
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(stuck)}`,
    });
    t.onTestFinished(() => server.dispose());
    for (let boot = 0; boot < 2; boot++) {
      await server.start();
      await t.expect
        .poll(() => server.output, { timeout: 60_000 })
        .toContain('Made the daily backup');
      await server.kill();
    }
    const names = readdirSync(join(server.dataDir, 'backups'));
    expect(names.map((name) => name.slice(0, 16))).toEqual([
      'daily-2001-01-01',
      'daily-2001-01-01',
    ]);
  },
);
