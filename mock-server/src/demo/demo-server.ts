import { ENDPOINTS, type AnswerOf, type EndpointName } from '@bingo-hall/shared/contract';
import { API_PATHS, type Deployment } from '@bingo-hall/shared/sites';
import type { FastifyInstance } from 'fastify';

/** The real server in process, with a clock that the demo moves. */
export interface DemoServer {
  readonly app: FastifyInstance;
  readonly clock: { now: Date };
}

interface Request {
  readonly params?: Record<string, string>;
  readonly query?: Record<string, string>;
  readonly body?: object;
  /** Used instead of the sign-in's, as for a gate. */
  readonly token?: string;
}

export interface Api {
  call<Name extends EndpointName>(name: Name, request?: Request): Promise<AnswerOf<Name>>;
}

/** With `adminId`, every request is about that hall. */
export function apiOf(
  { app }: DemoServer,
  deployment: Deployment,
  ownToken?: string,
  adminId?: string,
): Api {
  return {
    async call(name, { params = {}, query, body, token = ownToken } = {}) {
      const { method, path } = ENDPOINTS[name];
      const reply = await app.inject({
        method,
        url: API_PATHS[deployment] + path.replace(/:(\w+)/g, (_, key: string) => params[key] ?? ''),
        headers: token ? { authorization: `Bearer ${token}` } : {},
        query: { ...query, ...(adminId && { adminId }) },
        body,
      });
      if (reply.statusCode !== 200)
        throw new Error(`The demo's ${name} was refused: ${reply.body}`);
      return reply.json<AnswerOf<typeof name>>();
    },
  };
}

export async function signIn(
  demoServer: DemoServer,
  deployment: Deployment,
  body: { username: string; password: string },
  adminId?: string,
): Promise<Api> {
  const { token } = await apiOf(demoServer, deployment).call('login', { body });
  return apiOf(demoServer, deployment, token, adminId);
}
