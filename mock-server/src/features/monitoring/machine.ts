import { existsSync, statSync } from 'node:fs';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { backupFolderOf } from '../../domain/backup-folder/backup-folder';
import { readBackupOutcome } from '../../domain/backup-folder/outcome';
import { CLOCK_SLACK_MS } from '../../domain/clock/wrong-clock';
import { freeBytesAt } from '../../plumbing/files/folders';
import { storesOf, type DataLocations } from '../../plumbing/stores/stores';

const MEGABYTE = 2 ** 20;
const LOW_DISK_BYTES = 500 * MEGABYTE;
/** A daily backup is late only after a day has been missed. */
const OVERDUE_MS = 2 * 86_400_000;

export type MachineStatus = Pick<AnswerOf<'serverStatus'>, 'backup' | 'disks'>;

function backupStatus(places: DataLocations, now: Date): MachineStatus['backup'] {
  const { lastGoodAt = null, failure = null } = readBackupOutcome(places);
  const ageMs = lastGoodAt === null ? Infinity : now.getTime() - Date.parse(lastGoodAt);
  return { lastGoodAt, failure, isOverdue: ageMs > OVERDUE_MS || ageMs < -CLOCK_SLACK_MS };
}

/** The backups and the disks of the machine that this process runs on. */
export function machineStatus(places: DataLocations, now: Date): MachineStatus {
  const dataBytes = storesOf(places)
    .map((store) => (store.kind === 'sqlite' ? statSync(store.file).size : 0))
    .reduce((total, bytes) => total + bytes);
  const folders = [
    { holds: 'data', folder: places.dataDir },
    { holds: 'backups', folder: backupFolderOf(places) },
  ] as const;
  const disks = folders
    .filter(({ folder }) => existsSync(folder))
    .map(({ holds, folder }) => {
      const freeBytes = freeBytesAt(folder);
      // A restore needs room for a backup and for a draft.
      return { holds, freeBytes, isLow: freeBytes < Math.max(LOW_DISK_BYTES, 2 * dataBytes) };
    });
  return { backup: backupStatus(places, now), disks };
}
