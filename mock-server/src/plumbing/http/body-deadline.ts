import type { FastifyInstance } from 'fastify';

/** A kilobyte a second, which the slowest mobile line keeps up. */
export const BODY_PACE = { everyMs: 20_000, leastBytes: 20_000 };

/** A body that is sent slowly holds its memory all the while, so one that falls behind is dropped. */
export function dropSlowBodies(app: FastifyInstance): void {
  app.addHook('preParsing', ({ raw }, reply, payload, done) => {
    done(null, payload);
    if (raw.method === 'GET' || raw.complete) return;
    let bytesBefore = raw.socket.bytesRead;
    const watch = setInterval(() => {
      const bytes = raw.socket.bytesRead - bytesBefore;
      bytesBefore += bytes;
      if (!raw.complete && bytes >= BODY_PACE.leastBytes) return;
      clearInterval(watch);
      if (raw.complete || reply.sent) return;
      reply
        .code(408)
        .header('Connection', 'close')
        .send({ message: 'The request body came too slowly. Try again on a better line.' });
    }, BODY_PACE.everyMs);
    const stop = (): void => clearInterval(watch);
    raw.once('end', stop).once('close', stop);
  });
}
