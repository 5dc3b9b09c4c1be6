import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { API_PATHS } from '@bingo-hall/shared/sites';
import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app';
import { readSiteProfiles } from '../pages/site-profiles';
import { storesOf, databaseFile, URL_SETTINGS } from '../stores/stores';
import { startChores } from './chores';
import { openForServing } from './data-folder';
import { PACKAGE_ROOT } from './package-root';
import type { Settings } from './settings';
import { stopOnSignal } from './shutdown';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

export async function serve(settings: Settings): Promise<void> {
  const { dataDir, apiKey, allowedOrigins, trustedProxies } = settings;
  // A log on a full disk, or in a closed window, must not end the game.
  process.stderr.on('error', () => undefined);
  const siteProfiles = readSiteProfiles(dataDir);
  const { databases, close } = await openForServing(settings);

  let { publicUrl } = settings;
  const app = await buildApp({
    databases,
    apiKey,
    allowedOrigins,
    trustedProxies,
    log: { level: settings.logLevel },
    pages: {
      folders: {
        caller: join(PACKAGE_ROOT, 'caller/dist'),
        backoffice: join(PACKAGE_ROOT, 'backoffice/dist'),
      },
      config: () => ({ apiUrls: API_PATHS, apiKey, publicUrl, siteProfiles }),
    },
  }).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const stopChores = startChores(settings, databases, app.log);
  app.addHook('onClose', () => stopChores().then(close));

  await listen(app, settings);
  const { port } = app.server.address() as AddressInfo;
  publicUrl ??= networkUrls(settings.host, port)[0];
  stopOnSignal(app);
  console.log(`\nData folder: ${dataDir}`);
  console.log([...storeLines(settings), ...addressLines(settings, port)].join('\n'));
}

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<void> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop the program that has it, or set PORT to another.`
        : `The server cannot listen on HOST ${host}, PORT ${port}: ${message}`,
      { cause: error },
    );
  }
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function networkUrls(host: string, port: number): string[] {
  return Object.values(EVERY_ADDRESS.includes(host) ? networkInterfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOf(address, port));
}

function storeLines(settings: Settings): string[] {
  const stores = storesOf(settings);
  if (stores.every(({ kind }) => kind === 'sqlite')) return [];
  return stores.map(({ kind, name, deployment }) => {
    const file = databaseFile(settings.dataDir, deployment);
    if (kind === 'sqlite') {
      return `Cartella ${deployment}: SQLite, since ${URL_SETTINGS[deployment]} is not set. Servers on other machines do not share it.`;
    }
    return `Cartella ${deployment}: ${name}${existsSync(file) ? `. ${file} is not used.` : ''}`;
  });
}

function addressLines({ host, publicUrl }: Settings, port: number): string[] {
  return [
    `Bingo Hall is running at ${urlOf(EVERY_ADDRESS.includes(host) ? '127.0.0.1' : host, port)}`,
    ...networkUrls(host, port).map((url) => `On the hall's network: ${url}`),
    ...(publicUrl ? [`Public address: ${publicUrl}`] : []),
  ];
}
