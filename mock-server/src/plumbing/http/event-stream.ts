import type { ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';

/** Beyond what the system itself holds for a connection. A reader that is this far behind is dropped. */
const MAX_UNSENT_BYTES = 64 * 1024;

/** A handler's answer, when it is a stream of server-sent events. */
export class EventStream {
  readonly #onOpen: (reader: EventReader) => void;

  constructor(onOpen: (reader: EventReader) => void) {
    this.#onOpen = onOpen;
  }

  open(reply: FastifyReply): void {
    const { raw } = reply.hijack();
    if (raw.destroyed) return;
    raw.writeHead(200, {
      ...(reply.getHeaders() as Record<string, string>),
      'content-type': 'text/event-stream; charset=utf-8',
      // These two keep a proxy from holding events back.
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    if (reply.request.method === 'HEAD') raw.end();
    else this.#onOpen(new EventReader(raw));
  }
}

/** Made once, however many readers are sent it. */
export function eventOf(data: unknown): Buffer {
  return Buffer.from(`data: ${JSON.stringify(data)}\n\n`);
}

/** One open stream. Sending never waits for it. */
export class EventReader {
  readonly #response: ServerResponse;

  constructor(response: ServerResponse) {
    this.#response = response;
  }

  onClose(listener: () => void): void {
    this.#response.once('close', listener);
  }

  send(event: Buffer): void {
    if (this.#response.writableLength > MAX_UNSENT_BYTES) this.#response.destroy();
    else if (!this.#response.writableEnded) this.#response.write(event);
  }

  /** The connection goes too, since a reader that is gone would never close it. */
  close(): void {
    const { socket } = this.#response;
    this.#response.end();
    setImmediate(() => socket?.destroy());
  }
}
