import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { troubleOf, TROUBLES } from '../../db/trouble';
import { logTrouble } from './logs';
import { Refused } from './refused';

function describe(error: FastifyError, request: FastifyRequest): string {
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return `The request body is too large: the limit is ${request.routeOptions.bodyLimit / 1024} kB.`;
  }
  if (error.code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return 'The request body must be JSON, sent as application/json.';
  }
  return error.message;
}

export function answerError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const trouble = troubleOf(error);
  if (trouble) {
    logTrouble(request, error, TROUBLES[trouble]);
    reply.code(503).header('Retry-After', 2).send({ message: TROUBLES[trouble] });
    return;
  }
  const status = error.statusCode ?? 500;
  if (status >= 500) {
    request.log.error({ req: request, err: error }, 'A request failed');
    reply.code(500).send({ message: 'The server met an unexpected error.' });
    return;
  }
  const refusal = error instanceof Refused ? error.refusal : undefined;
  reply.code(status).send({ message: describe(error, request), ...refusal });
}
