import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { Command, Option } from 'commander';
import { readSettings } from './settings';

const actions = () => import('./data-actions');

export interface BackupFlags {
  readonly daily?: boolean;
  readonly again?: boolean;
}

const SAME_SETTINGS = `
It finds the data as the server does: by BINGO_DATA_DIR, BINGO_DATABASE_URL and
BINGO_DATABASE_URL_2.`;

function dataCommand(name: string, summary: string, details: string): Command {
  return new Command(name)
    .summary(summary)
    .description(`${summary}. ${details}`)
    .addHelpText('after', SAME_SETTINGS);
}

export const backupCommand = dataCommand(
  'backup',
  'Back up both deployments',
  'The server can go on serving. Each backup is a new folder, and its path is printed.',
)
  .argument('[folder]', 'where to put it: BINGO_BACKUP_DIR, or backups in the data folder')
  .option('--daily', 'make one only if today has none, and keep the last BINGO_KEEP_BACKUPS')
  .option('--again', 'with --daily: make one even if today has one')
  .action(async (folder: string | undefined, flags: BackupFlags) => {
    await (await actions()).backUp(readSettings(process.env), folder, flags);
  });

export const restoreCommand = dataCommand(
  'restore',
  'Put a backup in place of the present data',
  'Stop the server first. The backup is checked whole, and the present data is backed up, before anything changes.',
)
  .argument('<backup>', "the backup's folder")
  .option('--check', 'only check the backup')
  .option('--discard', 'do not back the present data up first')
  .action(async (path: string, flags: { check?: boolean; discard?: boolean }) => {
    await (await actions()).restore(readSettings(process.env), path, flags);
  });

export const copyCommand = dataCommand(
  'copy',
  "Copy the data folder's SQLite into empty PostgreSQL databases",
  'Stop the server first. Every row is read back and compared. The SQLite files stay as they are.',
)
  .addOption(new Option('--only <cartella>', 'copy one deployment').choices(DEPLOYMENTS))
  .action(async ({ only }: { only?: Deployment }) => {
    await (await actions()).copy(readSettings(process.env), only);
  });

export const auditCommand = dataCommand(
  'audit',
  'Recompute every balance and total from the ledger and the games',
  'It changes nothing, and the server can go on serving. It exits with 0 when all agree, and otherwise with 1.',
).action(async () => {
  await (await actions()).audit(readSettings(process.env));
});
