import { Command, Option } from 'commander';
import { readSettings, type Settings } from './settings';

const DEMO_DAYS = 90;
const MAX_DEMO_DAYS = 300;

export interface ServeFlags {
  readonly lan?: boolean;
  readonly days?: string;
}

export const LAN_OPTION = new Option(
  '--lan',
  "listen on the hall's network too, and print the address for phones",
);

export function withFlags(settings: Settings, { lan }: ServeFlags): Settings {
  return lan ? { ...settings, host: '0.0.0.0' } : settings;
}

export async function serveWith(settings: Settings, flags: ServeFlags): Promise<void> {
  const { serve } = await import('./serve');
  await serve(withFlags(settings, flags));
}

function readDays(text = String(DEMO_DAYS)): number {
  const days = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (days < 1 || days > MAX_DEMO_DAYS) {
    throw new Error(`--days must be a whole number from 1 to ${MAX_DEMO_DAYS}.`);
  }
  return days;
}

export const demoCommand = new Command('demo')
  .description("Serve made-up halls instead, from the data folder's name plus -demo")
  .option('--days <N>', `how many days of games a new demo gets: ${DEMO_DAYS} by default`)
  .addOption(LAN_OPTION)
  .action(async (_, command: Command) => {
    const flags = command.optsWithGlobals<ServeFlags>();
    const { prepareDemo } = await import('./demo-folder');
    // Made-up halls never go into a real network's databases, nor among its backups.
    const apart = { databaseUrls: {}, backupDir: undefined, keptBackups: 0 };
    const settings = { ...readSettings(process.env), ...apart };
    await serveWith(await prepareDemo(settings, readDays(flags.days)), flags);
  });
