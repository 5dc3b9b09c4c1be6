import type { FastifyInstance } from 'fastify';
import { Refused } from './refused';

export const MAX_BODY_BYTES = 256 * 1024;
const MAX_BODY_DEPTH = 8;

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(child, levels - 1));
}

/** Clients of the base API send a JSON content type even with no body, which Fastify refuses. */
export function readJsonBodies(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    ['application/json', 'text/plain'],
    { parseAs: 'string' },
    (request, text, done) => {
      if (text === '') {
        done(null, undefined);
        return;
      }
      void parseJson(request, text, (error, body: unknown) => {
        if (error) done(new Refused('The request body is not valid JSON.'));
        else if (!isDeeperThan(body, MAX_BODY_DEPTH)) done(null, body);
        else
          done(new Refused(`The request body is nested more than ${MAX_BODY_DEPTH} levels deep.`));
      });
    },
  );
}
