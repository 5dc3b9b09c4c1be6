import { webUrl } from '@bingo-hall/shared/contract';
import { Command, InvalidArgumentError } from 'commander';
import { LAN_OPTION, withFlags, type ServeFlags } from './serve-commands';
import { readSettings } from './settings';

function readApiUrl(text: string): string {
  const { data } = webUrl.safeParse(text);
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
    const settings = withFlags(readSettings(process.env), command.optsWithGlobals<ServeFlags>());
    await serveApps(settings, { 1: first, ...(second && { 2: second }) });
  });
