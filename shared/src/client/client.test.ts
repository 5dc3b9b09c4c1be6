import { describe, expect, it } from 'vitest';
import { createClient, MissingApiUrlError, NetworkError, signIn } from '.';

const config = { apiUrls: { 1: '/one/api', 2: '/two/api' }, apiKey: 'key' };
const json = (body, status = 200) => new Response(JSON.stringify(body), { status });

function backend(answer) {
  const requests = [];
  const fetch = async (url, init) => {
    requests.push({ url, ...init });
    return answer(url);
  };
  const clientFor = (deployment) =>
    createClient({ config, deployment, fetch, token: () => 'token' });
  return { requests, clientFor, client: clientFor('1') };
}

describe('the client', () => {
  it("sends the token, the key and the body to its deployment, with users' text escaped", async () => {
    const { clientFor, requests } = backend(() => json({}));
    const params = { gameId: '../x?y', cardNumber: '7' };
    await clientFor('2').call('isWinner', { params, body: { calledNumbers: ['B5'] } });
    expect(requests).toEqual([
      {
        url: '/two/api/game/isWinner/..%2Fx%3Fy/7',
        method: 'POST',
        headers: {
          Authorization: 'Bearer token',
          'x-api-key': 'key',
          'Content-Type': 'application/json',
        },
        body: '{"calledNumbers":["B5"]}',
      },
    ]);
  });

  it.each([
    [() => json({ capabilities: ['idempotency-keys'] }), 'once'],
    [() => json({}, 404), undefined],
  ])('sends an idempotency key only to a backend that lists them', async (capabilities, sent) => {
    const { client, requests } = backend((url) =>
      url.endsWith('/capabilities') ? capabilities() : json({}),
    );
    await client.call('startGame', { body: {}, idempotencyKey: 'once' });
    await client.call('startGame', { body: {}, idempotencyKey: 'once' });
    const writes = requests.filter(({ method }) => method === 'POST');
    expect(writes.map(({ headers }) => headers['Idempotency-Key'])).toEqual([sent, sent]);
    expect(requests.slice(-2)).toEqual(writes);
  });

  it.each([
    ['goes on', 2],
    ['ends between two questions', 1],
  ])("does not take a proxy's 404 for the base API when the outage %s", async (_, failures) => {
    const { client, requests } = backend(() =>
      requests.length > failures
        ? json({ capabilities: ['logout'] })
        : new Response('<h1>No such site</h1>', { status: 404 }),
    );
    if (failures > 1) await expect(client.supports('logout')).rejects.toThrow(NetworkError);
    expect(await client.supports('logout')).toBe(true);
  });

  it('knows the base API by a route that answers, even with a refusal', async () => {
    const { client } = backend((url) => json({}, url.endsWith('/capabilities') ? 404 : 401));
    expect(await client.supports('logout')).toBe(false);
  });

  it('sends no write while it cannot tell whether keys are supported', async () => {
    const { client, requests } = backend(() => json({}, 503));
    await expect(
      client.call('startGame', { body: {}, idempotencyKey: 'once' }),
    ).rejects.toMatchObject({ status: 503 });
    expect(requests.map(({ url }) => url)).toEqual(['/one/api/capabilities']);
  });

  it("raises the server's message, or a general one", async () => {
    await expect(backend(() => json({ message: 'No' }, 400)).client.call('stats')).rejects.toThrow(
      'No',
    );
    const proxyPage = () => new Response('<h1>Bad gateway</h1>', { status: 502 });
    await expect(backend(proxyPage).client.call('stats')).rejects.toThrow('API request failed');
  });

  it("does not take a captive portal's page for an answer", async () => {
    const { client } = backend(() => new Response('<h1>Buy more data</h1>'));
    await expect(client.call('stats')).rejects.toThrow(NetworkError);
  });

  describe('given a success that is not JSON', () => {
    const end = (client) => client.call('endGame', { params: { gameId: 'g' }, body: {} });
    const sayingOk = (capabilities, isBehindPortal = () => false) =>
      backend((url) => {
        if (isBehindPortal()) return new Response('Buy more data');
        if (url.endsWith('/capabilities')) return capabilities();
        return url.endsWith('/validate-token') ? json({ valid: true }) : new Response('OK');
      }).client;
    const none = () => json({}, 404);

    it('takes it from a base backend for a write, unless the answer is needed', async () => {
      const client = sayingOk(none);
      expect(await end(client)).toBeUndefined();
      await expect(client.call('startGame', { body: {} })).rejects.toThrow(NetworkError);
      await expect(client.call('stats')).rejects.toThrow(NetworkError);
    });

    it('does not take it from a portal that stands before the backend', async () => {
      let isBehindPortal = false;
      const client = sayingOk(none, () => isBehindPortal);
      await end(client);
      isBehindPortal = true;
      await expect(end(client)).rejects.toThrow(NetworkError);
    });

    it('does not take it from our own backend, which always answers in JSON', async () => {
      const client = sayingOk(() => json({ capabilities: ['idempotency-keys'] }));
      await expect(end(client)).rejects.toThrow(NetworkError);
    });
  });

  it('reads a multiplier that comes as a list by its first element', async () => {
    const game = { multiplier: [3, 3, 3], bettingAmount: [10, 20, 30] };
    const { client } = backend(() => json({ games: [game, { multiplier: 4 }] }));
    expect((await client.send('ownMultiplierGames', {})).answer).toEqual({
      games: [{ ...game, multiplier: 3 }, { multiplier: 4 }],
    });
  });

  it('says when it has no address', async () => {
    const client = createClient({
      config: { apiUrls: {} },
      deployment: '1',
      fetch,
      token: () => '',
    });
    await expect(client.call('stats')).rejects.toThrow(MissingApiUrlError);
  });
});

describe('signing in', () => {
  const credentials = { username: 'hall', password: 'secret' };
  const onlySecond = (url) =>
    url.startsWith('/two') ? json({ token: 't' }) : json({ message: 'Wrong' }, 401);

  it('tries the second deployment when the first refuses, unless one was chosen', async () => {
    expect(await signIn(backend(onlySecond).clientFor, credentials)).toMatchObject({
      deployment: '2',
    });
    await expect(signIn(backend(onlySecond).clientFor, credentials, '1')).rejects.toThrow('Wrong');
  });

  it('blames the network, not the password, when a deployment could not be asked', async () => {
    const { clientFor } = backend((url) =>
      url.startsWith('/two') ? Promise.reject(new TypeError()) : json({}, 401),
    );
    await expect(signIn(clientFor, credentials)).rejects.toThrow(NetworkError);
  });

  it('fails on an answer without a token', async () => {
    await expect(signIn(backend(() => json({})).clientFor, credentials)).rejects.toThrow(
      'Unauthorized',
    );
  });
});
