import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { writeWhole } from '../../plumbing/files/replace';
import type { DataLocations } from '../../plumbing/stores/stores';

const outcome = z.object({
  lastGoodAt: z.iso.datetime().optional(),
  /** Why the daily backup has failed since then. */
  failure: z.string().optional(),
});
export type BackupOutcome = z.infer<typeof outcome>;

/** A file, since a backup is made by another process, and may go to a stick that is then taken out. */
function fileOf({ dataDir }: DataLocations): string {
  return join(dataDir, 'last-backup.json');
}

export function readBackupOutcome(places: DataLocations): BackupOutcome {
  try {
    return outcome.parse(JSON.parse(readFileSync(fileOf(places), 'utf8')));
  } catch {
    return {};
  }
}

/**
 * A failure to write this must not fail the backup. The status page then shows the backup as
 * overdue.
 */
function note(places: DataLocations, noted: BackupOutcome): Promise<void> {
  return writeWhole(fileOf(places), JSON.stringify(noted)).catch(() => undefined);
}

export function noteBackup(places: DataLocations, now: Date): Promise<void> {
  return note(places, { lastGoodAt: now.toISOString() });
}

export function noteBackupFailure(places: DataLocations, failure: string): Promise<void> {
  return note(places, { ...readBackupOutcome(places), failure });
}
