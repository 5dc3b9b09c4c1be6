import { Agent, request } from 'node:http';

/** A client that costs far less than `fetch`, since it shares the machine with what it measures. */
export function plainHttp(baseUrl: string) {
  const { hostname, port, pathname } = new URL(baseUrl);
  const agent = new Agent({ keepAlive: true, timeout: 30_000 });

  function send(token: string, method: string, path: string, body?: object, key?: string) {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      ...(key && { 'idempotency-key': key }),
    };
    return new Promise<string>((resolve, reject) => {
      request(
        { hostname, port, agent, method, headers, path: encodeURI(pathname + path) },
        (response) => {
          let text = '';
          response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
          response.on('end', () =>
            response.statusCode === 200 ? resolve(text) : reject(new Error(`${path}: ${text}`)),
          );
        },
      )
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  }
  return { send, close: () => agent.destroy() };
}
