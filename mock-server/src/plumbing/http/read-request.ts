import { refusalBehind, type RouteSchema } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import parseJson from 'secure-json-parse';
import type { z } from 'zod';
import { Refused } from './refused';

export const MAX_BODY_BYTES = 256 * 1024;
const MAX_BODY_DEPTH = 8;

/** A body stays text until its request has its turn, since reading a large one is heavy work. */
export function takeBodiesAsText(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    ['application/json', 'text/plain'],
    { parseAs: 'string' },
    (_, text, done) => done(null, text),
  );
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(child, levels - 1));
}

function readJson(text: unknown): unknown {
  // Clients of the base API send a JSON content type even with no body.
  if (typeof text !== 'string' || text === '') return null;
  let body: unknown;
  try {
    body = parseJson(text);
  } catch {
    throw new Refused(refusal('bodyNotJson'));
  }
  if (!isDeeperThan(body, MAX_BODY_DEPTH)) return body;
  throw new Refused(refusal('bodyTooDeep', MAX_BODY_DEPTH));
}

function readPart(name: string, schema: z.ZodType | undefined, given: unknown): unknown {
  if (!schema) return given;
  const { data, error } = schema.safeParse(given);
  const [issue] = error?.issues ?? [];
  if (!issue) return data;
  const field = issue.path.join('.') || name;
  throw new Refused(refusalBehind(issue.message) ?? `${field}: ${issue.message.slice(0, 400)}`);
}

/** Refuses a request that its route's schema does not allow, and names the field. */
export function readRequest(
  schema: RouteSchema,
  request: FastifyRequest,
): Record<'params' | 'body' | 'query', unknown> {
  const body = readJson(request.body);
  return {
    params: readPart('params', schema.params, request.params),
    body: readPart('body', schema.body, body),
    query: readPart('querystring', schema.query, request.query),
  };
}
