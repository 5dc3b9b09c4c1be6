import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const SCRIPT_NAME = /(entry\.[\w-]+|\.chunk)\.js/g;

/** The page's own script names the others, so a new build's has another hash. */
function allowInlineScript(headers, page) {
  const [, script] = /<script type="module">(.*?)<\/script>/s.exec(page) ?? [];
  if (!script) return;
  const hash = createHash('sha256').update(script).digest('base64');
  const name = 'content-security-policy';
  headers[name] = headers[name].replace(/(?<=script-src 'self' 'sha256-)[^']+/, hash);
}

/**
 * Stands before a server. `release` makes it serve the caller as a new build would: every script
 * has another name, and the old names are gone.
 */
export async function frontDoor(serverUrl: string) {
  let isReleased = false;
  const door = createServer((asked, answer) => {
    if (isReleased && asked.url.match(SCRIPT_NAME)) return void answer.writeHead(404).end();
    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    delete headers['if-none-match'];
    delete headers['if-modified-since'];
    const url = serverUrl + asked.url.replace('.next.js', '.js');
    const passed = request(url, { method: asked.method, headers, agent: false }, (reply) => {
      buffer(reply).then(
        (body) => {
          const isRenamed = isReleased && /script|html/.test(reply.headers['content-type']);
          delete reply.headers['content-length'];
          const sent = isRenamed ? String(body).replace(SCRIPT_NAME, '$1.next.js') : body;
          if (isRenamed) allowInlineScript(reply.headers, sent);
          // So that only the service worker can have kept a file.
          answer.writeHead(reply.statusCode, { ...reply.headers, 'cache-control': 'no-store' });
          answer.end(sent);
        },
        () => answer.destroy(),
      );
    });
    asked.pipe(passed).on('error', () => answer.destroy());
  });
  await once(door.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(door.address() as AddressInfo).port}`,
    release: () => (isReleased = true),
    close: () => door.close().closeAllConnections(),
  };
}
