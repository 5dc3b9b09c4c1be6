#!/usr/bin/env node
import { Command, Option } from 'commander';
import { explain } from '../db/trouble';
import { appsCommand } from './apps';
import { auditCommand, backupCommand, copyCommand, restoreCommand } from './data-commands';
import { deckCommand } from './deck-check';
import { resetPasswordCommand } from './reset-password';
import { demoCommand, LAN_OPTION, serveWith, type ServeFlags } from './serve-commands';
import { readSettings, SETTINGS_HELP } from './settings';
import { verifyCommand } from './verify';
import { voiceCommand } from './voice-check';

/** Each command imports its heavy parts only when it runs, so that the others start fast. */
const COMMANDS: Command[] = [
  demoCommand,
  appsCommand,
  backupCommand,
  restoreCommand,
  copyCommand,
  auditCommand,
  resetPasswordCommand,
  verifyCommand,
  deckCommand(),
  voiceCommand(),
];

const program = new Command('bingo-hall')
  .description('Serves the caller, the back office and both deployments of the API on one port.')
  .usage('[--lan] | COMMAND [--help]')
  .enablePositionalOptions()
  .allowExcessArguments()
  .helpCommand(true)
  .addOption(LAN_OPTION)
  .addOption(new Option('--days <N>').hideHelp())
  .addHelpText('after', SETTINGS_HELP)
  .action(async (flags: ServeFlags, { args }: Command) => {
    if (args.length > 0) throw new Error(`There is no command '${args.join(' ')}'. See --help.`);
    if (flags.days !== undefined) throw new Error('--days is only for bingo-hall demo.');
    await serveWith(readSettings(process.env), flags);
  });
for (const command of COMMANDS) program.addCommand(command);

program.parseAsync().catch((error: unknown) => {
  console.error(explain(error));
  process.exitCode = 1;
});
