import type { FastifyRequest } from 'fastify';

// A client that builds the header from empty storage sends "Bearer null".
const BEARER = /^Bearer +(?!null$|undefined$)(\S+)$/i;

export function bearerOf({ headers }: FastifyRequest): string | undefined {
  return BEARER.exec(headers.authorization ?? '')?.[1];
}
