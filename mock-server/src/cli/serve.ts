import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { API_PATHS } from '@bingo-hall/shared/sites';
import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app';
import { readSiteProfiles } from '../pages/site-profiles';
import { openForServing } from './data-folder';
import { PACKAGE_ROOT } from './package-root';
import type { Settings } from './settings';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

export async function serve(settings: Settings): Promise<void> {
  const { dataDir, apiKey, allowedOrigins, trustedProxies } = settings;
  const siteProfiles = readSiteProfiles(dataDir);
  const { databases, close } = await openForServing(settings);

  let { publicUrl } = settings;
  const app = await buildApp({
    databases,
    apiKey,
    allowedOrigins,
    trustedProxies,
    pages: {
      folders: {
        caller: join(PACKAGE_ROOT, 'caller/dist'),
        backoffice: join(PACKAGE_ROOT, 'backoffice/dist'),
      },
      config: () => ({ apiUrls: API_PATHS, apiKey, publicUrl, siteProfiles }),
    },
  });
  app.addHook('onClose', close);

  await listen(app, settings);
  const { port } = app.server.address() as AddressInfo;
  publicUrl ??= networkUrls(settings.host, port)[0];
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void app.close());
  console.log(`\nData folder: ${dataDir}`);
  console.log(addressLines(settings, port).join('\n'));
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

function addressLines({ host, publicUrl }: Settings, port: number): string[] {
  return [
    `Bingo Hall is running at ${urlOf(EVERY_ADDRESS.includes(host) ? '127.0.0.1' : host, port)}`,
    ...networkUrls(host, port).map((url) => `On the hall's network: ${url}`),
    ...(publicUrl ? [`Public address: ${publicUrl}`] : []),
  ];
}
