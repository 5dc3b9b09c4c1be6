import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from './refused';

function describe(error: FastifyError, request: FastifyRequest): string {
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return `The request body is too large: the limit is ${request.routeOptions.bodyLimit / 1024} kB.`;
  }
  if (error.code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return 'The request body must be JSON, sent as application/json.';
  }
  const [issue] = error.validation ?? [];
  if (!issue) return error.message;
  const field = issue.instancePath.slice(1).replaceAll('/', '.') || error.validationContext;
  return `${field ?? 'request'}: ${issue.message?.slice(0, 400) ?? 'is not valid'}`;
}

export function answerError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const status = error.statusCode ?? 500;
  if (status >= 500) {
    request.log.error(error);
    reply.code(500).send({ message: 'The server met an unexpected error.' });
    return;
  }
  const refusal = error instanceof Refused ? error.refusal : undefined;
  reply.code(status).send({ message: describe(error, request), ...refusal });
}
