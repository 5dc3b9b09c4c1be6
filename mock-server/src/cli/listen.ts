import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { codeOf } from '../db/trouble';
import { networkAddresses } from './network-addresses';
import type { Settings } from './settings';
import { stopOnSignal } from './shutdown';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

function cannotListen({ host, port }: Settings, cause: unknown): Error {
  return new Error(
    codeOf(cause) === 'EADDRINUSE'
      ? `Port ${port} is already in use. Stop the program that has it, or set PORT to another.`
      : `The server cannot listen on HOST ${host}, PORT ${port}: ${(cause as Error).message}`,
    { cause },
  );
}

/** A start that is bound to fail must not first make accounts, or upgrade a running server's data. */
export async function tryPort(settings: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(settings.port, settings.host);
  await once(probe, 'listening').catch((error: unknown) => {
    throw cannotListen(settings, error);
  });
  await once(probe.close(), 'close');
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function networkUrls(app: FastifyInstance, { host }: Settings): string[] {
  const listening = app.server.address() as AddressInfo | null;
  if (!listening || !EVERY_ADDRESS.includes(host)) return [];
  return networkAddresses().map((address) => urlOf(address, listening.port));
}

/** The address for links and QR codes. It is found anew each time, since the Wi-Fi can change. */
export function publicUrlOf(app: FastifyInstance, settings: Settings): string | undefined {
  return settings.publicUrl ?? networkUrls(app, settings)[0];
}

/** Prints `lines` and the addresses once it listens. */
export async function listen(
  app: FastifyInstance,
  settings: Settings,
  lines: string[] = [],
): Promise<void> {
  const { host, publicUrl } = settings;
  // A log on a full disk, or in a closed window, must not end the game.
  process.stderr.on('error', () => undefined);
  try {
    await app.listen({ host, port: settings.port });
  } catch (error) {
    await app.close();
    throw cannotListen(settings, error);
  }
  stopOnSignal(app);

  const { port } = app.server.address() as AddressInfo;
  const addresses = [
    `Bingo Hall is running at ${urlOf(EVERY_ADDRESS.includes(host) ? '127.0.0.1' : host, port)}`,
    ...networkUrls(app, settings).map((url) => `On the hall's network: ${url}`),
    ...(publicUrl ? [`Public address: ${publicUrl}`] : []),
  ];
  console.log([...lines, ...addresses].join('\n'));
}
