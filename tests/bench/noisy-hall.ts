// One hall that sends the worst requests that the limits allow. It is a process of its own, so that
// its work does not delay the client that takes the times.
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { cardToWire } from '@bingo-hall/shared/cards';
import { MAX_GAME_EVENTS } from '@bingo-hall/shared/contract';
import { largestDeck } from '../support/decks';
import { toneFile } from '../support/own-voice';
import { PASSCODE, PASSWORD } from '../support/server-process';
import { BIG_HALL } from './big-hall';
import { plainHttp } from './plain-http';

const baseUrl = process.argv[2];
const client = plainHttp(baseUrl);
let token = '';
const call = async (method, path, body?) =>
  JSON.parse(await client.send(token, method, path, body));

const session = await call('POST', '/admin/login', { username: BIG_HALL, password: PASSWORD });
token = session.token;
const gate = { feature: 'settings', username: BIG_HALL, passcode: PASSCODE };
token = (await call('POST', '/admin/gate', gate)).token;

const cards = largestDeck().map(cardToWire);
const { deckId } = await call('PUT', '/deck', { cards, replaces: 'built-in' });
const voice = await call('POST', '/voices', { name: process.argv[3] });
const numbers = cards.map(({ paletteNumber }) => paletteNumber);
const order = {
  ...{ gameType: 'slow', bettingAmount: 10, cardPaletteNumbers: numbers },
  winningPatterns: ['fourLines', 'threeLines', 'twoLines', 'any'],
};
const long = await call('POST', '/game/start', order);
const short = await call('POST', '/game/start', order);
const at = new Date().toISOString();
const events = Array.from({ length: MAX_GAME_EVENTS - 10 }, (_, index) => ({
  ...{ type: 'checked', card: numbers[index % numbers.length], calls: index % 75, at },
}));
await call('POST', `/game/${long.gameId}/events`, { events });
// The longest clip, at a sample rate that brings it to the size limit.
const clip = toneFile(187);
clip.writeUInt32LE(100_000, 24);
clip.writeUInt32LE(200_000, 28);

const LOADS = {
  heavy: {
    connections: 2,
    requests: [
      ['POST', `/game/${long.gameId}/events`, { events }],
      ['POST', `/game/isWinner/${long.gameId}/99`, { calledNumbers: [] }],
      ['GET', `/game/${long.gameId}/record`],
      ['POST', '/game/start', order],
      ['POST', '/game/start', { ...order, winningPatterns: Array(40_000).fill('any') }],
      ['POST', '/patterns', { name: 'Long', boards: Array(120_000).fill(1) }],
      ['PUT', '/deck', { cards, replaces: deckId }],
      ['GET', '/card/getCards'],
      ['PUT', `/voices/${voice.id}/clips/B1`, { audio: clip.toString('base64') }],
      ['GET', `/admin/${session.adminId}/detailed-house-games-info`],
      ['GET', '/admin/myGames?sort=["totalBetAmount","DESC"]&range=[0,999]'],
      ['GET', '/admin/daily-totals'],
    ],
  },
  // Claims and events are never refused, so these come as fast as they are answered.
  many: {
    connections: 50,
    requests: [
      ['POST', `/game/${short.gameId}/events`, { events: [] }],
      ['POST', `/game/isWinner/${short.gameId}/99`, { calledNumbers: [] }],
      ['GET', '/game/next'],
    ],
  },
};

const agent = new Agent({ keepAlive: true });

/** Whatever the answer is, it is read and thrown away. */
function send(method, path, body?: Buffer) {
  const headers = {
    ...{ authorization: `Bearer ${token}`, 'accept-encoding': 'gzip' },
    ...{ 'content-type': 'application/json', 'idempotency-key': randomUUID() },
  };
  return new Promise<number>((resolve, reject) => {
    request(baseUrl + encodeURI(path), { method, headers, agent }, (response) =>
      response.resume().on('end', () => resolve(response.statusCode)),
    )
      .on('error', reject)
      .end(body);
  });
}

const { connections, requests } = LOADS[process.argv[3]];
let answered = 0;
for (const [method, path, body] of requests) {
  const bytes = body && Buffer.from(JSON.stringify(body));
  for (let connection = 0; connection < connections; connection++) {
    void (async () => {
      for (;;) {
        const status = await send(method, path, bytes);
        if (status >= 500) throw new Error(`${path} answered ${status}`);
        if (status === 429) await sleep(1000);
        else answered++;
      }
    })();
  }
}
await call('GET', '/current');
process.on('message', () => process.send(answered)).send('sending');
