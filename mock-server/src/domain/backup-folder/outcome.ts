import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { writeWhole } from '../../plumbing/files/replace';
import type { Places } from '../../plumbing/stores/stores';

const outcome = z.object({
  lastGoodAt: z.iso.datetime().optional(),
  /** Why the daily backup has failed since then. */
  failure: z.string().optional(),
});
export type BackupOutcome = z.infer<typeof outcome>;

/** A file, since a backup is made by another process, and may go to a stick that is then taken out. */
function fileOf({ dataDir }: Places): string {
  return join(dataDir, 'last-backup.json');
}

export function readBackupOutcome(places: Places): BackupOutcome {
  try {
    return outcome.parse(JSON.parse(readFileSync(fileOf(places), 'utf8')));
  } catch {
    return {};
  }
}

/** A note that cannot be written must not fail a backup. The last one then grows old, which shows too. */
function note(places: Places, noted: BackupOutcome): Promise<void> {
  return writeWhole(fileOf(places), JSON.stringify(noted)).catch(() => undefined);
}

export function noteBackup(places: Places, now: Date): Promise<void> {
  return note(places, { lastGoodAt: now.toISOString() });
}

export function noteBackupFailure(places: Places, failure: string): Promise<void> {
  return note(places, { ...readBackupOutcome(places), failure });
}
