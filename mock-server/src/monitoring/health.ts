import { API_PATHS, DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Db } from '../db/tables';

/** For a supervisor or a load balancer: they ask for no key, and tell nothing but up or down. */
export function serveHealth(app: FastifyInstance, databases: Record<Deployment, Db>): void {
  const isReady = (deployment: Deployment): Promise<boolean> =>
    databases[deployment]
      .selectFrom('settings')
      .select('name')
      .limit(1)
      .execute()
      .then(
        () => true,
        () => false,
      );

  async function answerReady(reply: FastifyReply, asked: readonly Deployment[]): Promise<object> {
    const ready = await Promise.all(asked.map(isReady));
    const away = asked.filter((_, index) => !ready[index]);
    reply.header('Cache-Control', 'no-store');
    if (away.length === 0) return { status: 'ready' };
    reply.code(503);
    const message = `The database of Cartella ${away.join(' and ')} is not answering.`;
    return { status: 'away', away, message };
  }

  app.get('/health', (_, reply) =>
    reply.header('Cache-Control', 'no-store').send({ status: 'ok' }),
  );
  app.get('/ready', (_, reply) => answerReady(reply, DEPLOYMENTS));
  for (const deployment of DEPLOYMENTS) {
    app.get(`${API_PATHS[deployment]}/ready`, (_, reply) => answerReady(reply, [deployment]));
  }
}
