import { setTimeout as sleep } from 'node:timers/promises';
import { newDatabaseSettings } from '../support/postgres';
import { ServerProcess } from '../support/server-process';
import type { Chance, HttpRequest } from './bad-network';

/** The built server: two processes that share PostgreSQL, or one on SQLite. */
export async function serverProcesses(chance: Chance, postgresUrl?: string) {
  const settings = postgresUrl ? await newDatabaseSettings(postgresUrl) : {};
  const servers = Array.from({ length: postgresUrl ? 2 : 1 }, () => new ServerProcess(settings));

  /** Gives undefined when no answer came. */
  async function deliver({ path, ...request }: HttpRequest, signal?: AbortSignal) {
    try {
      const response = await fetch(chance.pick(servers).url + path, { ...request, signal });
      return { status: response.status, body: await response.json() };
    } catch {
      return undefined;
    }
  }

  return {
    deliver,
    now: Date.now,
    start: () => Promise.all(servers.map((server) => server.start())),

    lose: (request: HttpRequest, mayLinger: boolean) =>
      deliver(request, mayLinger ? AbortSignal.timeout(chance.below(8)) : undefined),

    /** Waits for up to `ms`, sends one process `kill -9`, and starts it again. */
    async killWithin(ms: number) {
      await sleep(chance.below(ms));
      const victim = chance.pick(servers);
      await victim.kill();
      await victim.start();
    },

    audit: () => servers[0].run('audit'),
    dispose: () => Promise.all(servers.map((server) => server.dispose())),
  };
}
