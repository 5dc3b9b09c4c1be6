// The least that a server of events can do: it passes each POST on to the readers of its path.
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const readers = new Map<string, ServerResponse[]>();

const server = createServer((request, response) => {
  const room = readers.get(request.url) ?? [];
  if (request.method === 'GET') {
    readers.set(request.url, [...room, response]);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write('data: {"calledNumbers":[]}\n\n');
    return;
  }
  request.once('data', (change) => {
    for (const reader of room) reader.write(`data: ${change}\n\n`);
    response.end('{}');
  });
}).listen(0, '127.0.0.1', () => process.send((server.address() as AddressInfo).port));
