import { expect, it } from 'vitest';
import { gameInQuery, publicProofUrl } from './address';

const game = { id: 'a-1', deployment: '2' } as const;
const PATH = '/proof?game=a-1&deployment=2';

it.each([
  ...['localhost', 'LOCALHOST.', 'power.localhost', 'localhost.localdomain', 'ip6-localhost'],
  ...['127.0.0.1', '127.8.9.10', '127.1', '0x7f000001', '2130706433', '0177.0.0.1', '0.0.0.0', '0'],
  ...['[::1]', '[0:0:0:0:0:0:0:1]', '[::]', '[::ffff:127.0.0.1]', '[::ffff:0.0.0.0]'],
])('never sends a phone to %s', (host) => {
  const own = `http://${host}:4000`;
  expect(publicProofUrl(game, [own, own])).toBeUndefined();
  expect(publicProofUrl(game, [own, 'http://hall.test'])).toBe(`http://hall.test${PATH}`);
});

it.each(['192.168.1.127:4000', '127.hall.test', 'localhost.hall.test', '[fd00::1]'])(
  'sends a phone to %s',
  (host) => {
    expect(publicProofUrl(game, [undefined, `http://${host}/`])).toBe(`http://${host}${PATH}`);
  },
);

it('prefers the public address, and reads back the game that it names', () => {
  const url = new URL(publicProofUrl(game, ['https://hall.test', 'http://10.0.0.2']));
  expect([url.origin, gameInQuery(url.search)]).toEqual(['https://hall.test', game]);
  expect(gameInQuery('?game=%20')).toBeUndefined();
});
