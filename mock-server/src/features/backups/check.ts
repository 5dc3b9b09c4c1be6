import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { formatOf } from '../../db/migrate';
import { withDb } from '../../db/snapshot';
import { readSqlite } from '../../db/sqlite';
import { failingAs, troubleOf } from '../../db/trouble';
import { checkManifest, hasManifest } from '../../domain/backup-folder/manifest';
import { checkSqlite } from '../../plumbing/stores/sqlite-files';
import { databaseFile } from '../../plumbing/stores/stores';
import type { Steps } from './make';

export interface Backup {
  readonly folder: string;
  readonly madeAt: Date;
  readonly deployments: readonly Deployment[];
}

/** Takes the backup's folder, a file in it, or the folder that was given to `backup`. */
function findBackup(path: string): string {
  if (!existsSync(path)) throw new Error('There is no such folder.');
  const isFolder = statSync(path).isDirectory();
  const folder = isFolder ? path : dirname(path);
  if (hasManifest(folder)) return folder;

  const inside = (isFolder ? readdirSync(path) : [])
    .map((name) => join(path, name))
    .filter(hasManifest);
  const [only, ...more] = inside;
  if (!only) throw new Error('A backup is a folder with backup.json in it, and this is not one.');
  if (more.length === 0) return only;
  throw new Error(`It holds several backups. Name one:\n  ${inside.sort().join('\n  ')}\n`);
}

export async function isSound(file: string): Promise<boolean> {
  try {
    await checkSqlite(file, 'integrity_check');
    return statSync(file).size > 0;
  } catch (error) {
    if (troubleOf(error) === 'damaged') return false;
    throw error;
  }
}

/** Reads every byte of a backup, and refuses one that this release could not serve. */
export function checkBackup(path: string, steps: Steps): Promise<Backup> {
  return failingAs(`Nothing was changed: ${path} cannot be restored.`, async () => {
    const folder = findBackup(path);
    const onProgress = steps(`Checking ${folder}`);
    const { madeAt } = await checkManifest(folder);
    const deployments = DEPLOYMENTS.filter((one) => existsSync(databaseFile(folder, one)));
    for (const [index, deployment] of deployments.entries()) {
      onProgress(index + 1, deployments.length + 1);
      const file = databaseFile(folder, deployment);
      if (!(await isSound(file)))
        throw new Error(`Its database of Cartella ${deployment} is damaged.`);
      await withDb(readSqlite(file), formatOf);
    }
    return { folder, madeAt: new Date(madeAt), deployments };
  });
}
