import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { MAX_BODY_BYTES } from './json-body';
import { Refused } from './refused';

const FRAMEWORK_MESSAGES: Partial<Record<string, string>> = {
  FST_ERR_CTP_BODY_TOO_LARGE: `The request body is too large: the limit is ${MAX_BODY_BYTES / 1024} kB.`,
  FST_ERR_CTP_INVALID_MEDIA_TYPE: 'The request body must be JSON, sent as application/json.',
};

function describe(error: FastifyError): string {
  const [issue] = error.validation ?? [];
  if (!issue) return FRAMEWORK_MESSAGES[error.code] ?? error.message;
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
  reply.code(status).send({ message: describe(error), ...refusal });
}
