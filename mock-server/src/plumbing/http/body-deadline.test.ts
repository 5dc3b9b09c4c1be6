import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import Fastify from 'fastify';
import { expect, it, onTestFinished, vi } from 'vitest';
import { BODY_PACE, dropSlowBodies } from './body-deadline';

async function beginUpload(length) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const app = Fastify({ forceCloseConnections: true });
  onTestFinished(() => app.close().then(() => void vi.useRealTimers()));
  dropSlowBodies(app);
  app.post('/', ({ body }) => `Got ${body.length}`);
  await app.listen({ host: '127.0.0.1', port: 0 });

  const socket = connect(app.server.address().port, '127.0.0.1');
  const arrived = once(app.server, 'request');
  socket.write(
    `POST / HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Type: text/plain\r\nContent-Length: ${length}\r\n\r\n`,
  );
  const [request] = await arrived;
  async function sendAndWait(bytes) {
    const due = request.socket.bytesRead + bytes;
    socket.write('x'.repeat(bytes));
    while (request.socket.bytesRead < due) await new Promise(setImmediate);
    vi.advanceTimersByTime(BODY_PACE.everyMs);
  }
  return { sendAndWait, answer: text(socket) };
}

it('drops a body that slows to a trickle', async () => {
  const { sendAndWait, answer } = await beginUpload(100_000);
  await sendAndWait(90_000);
  await sendAndWait(1);
  expect(await answer).toMatch(/^HTTP\/1.1 408[^]*too slowly/);
});

it('takes a body at a kilobyte a second', async () => {
  const { sendAndWait, answer } = await beginUpload(60_010);
  for (const bytes of [20_000, 20_000, 20_000, 10]) await sendAndWait(bytes);
  expect(await answer).toMatch(/^HTTP\/1.1 200[^]*Got 60010/);
});
