import { Command, InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { LAN_OPTION, type ServeFlags } from './serve-commands';
import { readSettings } from './settings';

function readApiUrl(text: string): string {
  const { data } = z.url({ protocol: /^https?$/ }).safeParse(text);
  if (!data)
    throw new InvalidArgumentError('It must be an address such as https://example.org/api.');
  return data.replace(/\/+$/, '');
}

export const appsCommand = new Command('apps')
  .description('Serve only the caller and the back office, for a backend that is elsewhere')
  .argument('<api-url>', "the first deployment's base address, ending in /api", readApiUrl)
  .argument('[api-url-2]', "the second deployment's", readApiUrl)
  .addOption(LAN_OPTION)
  .action(async (first: string, second: string | undefined, _, command: Command) => {
    const { serveApps } = await import('./serve');
    const settings = readSettings(process.env);
    const host = command.optsWithGlobals<ServeFlags>().lan ? '0.0.0.0' : settings.host;
    await serveApps({ ...settings, host }, { 1: first, ...(second && { 2: second }) });
  });
