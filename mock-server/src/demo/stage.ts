import { createClient, type ApiClient, type Fetch } from '@bingo-hall/shared/client';
import { API_PATHS, type Deployment } from '@bingo-hall/shared/sites';
import type { FastifyInstance, InjectOptions } from 'fastify';

/** The real server in process, with a clock that the demo moves. */
export interface Stage {
  readonly app: FastifyInstance;
  readonly clock: { now: Date };
}

export async function signIn(
  { app }: Stage,
  deployment: Deployment,
  body: { username: string; password: string },
): Promise<ApiClient> {
  const fetch: Fetch = async (url, { method, headers, body: payload }) => {
    const reply = await app.inject({ url, method, headers, payload } as InjectOptions);
    return {
      ok: reply.statusCode === 200,
      status: reply.statusCode,
      text: () => Promise.resolve(reply.body),
      headers: { get: (name) => reply.headers[name.toLowerCase()]?.toString() ?? null },
    };
  };
  const clientWith = (token?: string): ApiClient =>
    createClient({ config: { apiUrls: API_PATHS }, deployment, fetch, token: () => token });
  return clientWith((await clientWith().call('login', { body })).token);
}
