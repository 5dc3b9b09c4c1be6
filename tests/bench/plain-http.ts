import { Agent, request } from 'node:http';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync };

/** A client that costs far less than `fetch`, since it shares the machine with what it measures. */
export function plainHttp(baseUrl: string, usualHeaders: Record<string, string> = {}) {
  const { hostname, port, pathname } = new URL(baseUrl);
  const agent = new Agent({ keepAlive: true, timeout: 30_000 });

  function send(token: string, method: string, path: string, body?: object, key?: string) {
    const headers = {
      ...usualHeaders,
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      ...(key && { 'idempotency-key': key }),
    };
    return new Promise<string>((resolve, reject) => {
      request(
        { hostname, port, agent, method, headers, path: encodeURI(pathname + path) },
        (response) => {
          const chunks: Buffer[] = [];
          response.on('data', (chunk) => chunks.push(chunk));
          response.on('end', () => {
            const decode = DECODERS[response.headers['content-encoding']] ?? ((bytes) => bytes);
            const text = String(decode(Buffer.concat(chunks)));
            if (response.statusCode === 200) resolve(text);
            else reject(new Error(`${path}: ${text}`));
          });
        },
      )
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  }
  return { send, close: () => agent.destroy() };
}
