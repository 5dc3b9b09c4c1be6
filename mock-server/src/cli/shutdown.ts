import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** Windows sends SIGBREAK for Ctrl+Break, and SIGHUP when the window is closed. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;
/** Longer than a request waits for its database, and shorter than most supervisors wait for us. */
const GRACE_MS = 8000;

/** Takes no more requests, finishes those in flight, and closes the databases. */
export function stopOnSignal(app: FastifyInstance): void {
  const { server } = app;
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  // Browsers open connections ahead of need, and keep them open after an answer.
  function closeIdle(): void {
    server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  let isStopping = false;
  function stop(signal: NodeJS.Signals): void {
    // Under npm, one Ctrl+C arrives twice.
    if (isStopping) return;
    isStopping = true;
    app.log.info({ signal }, 'Stopping');
    setInterval(closeIdle, 50).unref();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
    void app.close().then(() => app.log.info('Stopped'));
  }
  for (const signal of SIGNALS) process.on(signal, stop);
}
