import { signal } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { game as english } from '../i18n/catalogues/en';

let notes = new Map();
let local = new Map();
const call = vi.fn();

vi.stubGlobal('localStorage', {
  getItem: (key) => local.get(key) ?? null,
  setItem: (key, value) => local.set(key, value),
  removeItem: (key) => local.delete(key),
});
vi.doMock('../storage/notes', () => ({
  readNote: async (key) => notes.get(key),
  writeNote: async (key, value) => notes.set(key, structuredClone(value)),
}));
vi.doMock('../session/session', () => ({
  transport: {},
  hallKey: signal('1/hall'),
  token: signal('t'),
  api: () => ({ call, supports: async () => false }),
}));
vi.doMock('../i18n/text', () => ({ t: () => english }));
vi.doMock('../i18n/loading', () => ({ withWords: (code) => code }));
vi.doMock('../games/stored-game', () => ({ toStoredGame: async () => ({ id: 'game' }) }));

const settled = () => new Promise((resolve) => setTimeout(resolve));
let stop: (() => void) | undefined;

/** Opens setup in a new page. Of localStorage it finds only what is given. */
async function openSetup(onDisk = local) {
  stop?.();
  local = new Map(onDisk);
  vi.resetModules();
  const page = {
    ...(await import('../sale/sold-cards')),
    ...(await import('../sale/multiplier-form')),
    ...(await import('../sale/client-seed')),
    ...(await import('../sale/standard-form')),
    ...(await import('../sale/reopen-sale')),
    ...(await import('./start-game')),
  };
  stop = (await import('../sale/saved-sale')).watchSale();
  await settled();
  return page;
}

beforeEach(() => {
  notes = new Map();
  local = new Map();
});

test('a sale that localStorage lost comes back whole', async () => {
  const before = await openSetup();
  before.draftCards.value = [7, 3];
  before.setBets([7], 50);
  before.typedBet.value = '25';
  before.clientSeed.value = 'lucky';

  const { draftCards, betBirrOn, typedBet, clientSeed } = await openSetup(new Map());
  expect([draftCards.value, betBirrOn(7), typedBet.value, clientSeed.value]).toEqual([
    [7, 3],
    50,
    '25',
    'lucky',
  ]);
});

test('a sale that was played does not come back, nor does its seed', async () => {
  const before = await openSetup();
  before.draftCards.value = [1, 2, 3];
  before.clientSeed.value = 'lucky';
  const onDisk = new Map(local);
  // Leaving setup must not be what saves it.
  stop();
  await settled();
  call.mockResolvedValue({ gameId: 'game', calledNumbers: [], playingCards: [1, 2, 3] });
  await before.startGame(before.STANDARD_FORM.orderFor([1, 2, 3]), { deck: [], seedHash: 'hash' });

  const { draftCards, clientSeed, lastGameCards } = await openSetup(onDisk);
  expect([draftCards.value, clientSeed.value, lastGameCards.value]).toEqual([[], '', [1, 2, 3]]);
});

test('a sale that only localStorage has, as version 0.1.0 left it, opens and is then saved', async () => {
  const released = { draftCards: '[4,8]', 'draftCards owner': '1/hall', bettingAmount: '20' };
  await openSetup(new Map(Object.entries(released)));
  const { draftCards, typedBet } = await openSetup(new Map());
  expect([draftCards.value, typedBet.value]).toEqual([[4, 8], '20']);
});

test("a wrong setup brings back a player's seed, and not a random one", async () => {
  const { reopenSale, clientSeed, randomSeed } = await openSetup();
  const game = { kind: 'regular', cards: [], bets: [], patterns: [{ name: 'any' }] };
  await reopenSale({ ...game, clientSeed: 'አበበ 7' } as never);
  expect(clientSeed.value).toBe('አበበ 7');
  await reopenSale({ ...game, clientSeed: randomSeed() } as never);
  expect(clientSeed.value).toBe('');
});

test('an unanswered start keeps its sale, and promises no safe retry on a backend without keys', async () => {
  const { startGame, STANDARD_FORM, draftCards } = await openSetup();
  const { NetworkError } = await import('@bingo-hall/shared/client');
  draftCards.value = [1, 2, 3];
  call.mockRejectedValue(new NetworkError(''));
  await expect(
    startGame(STANDARD_FORM.orderFor([1, 2, 3]), { deck: [], seedHash: 'hash' }),
  ).rejects.toThrow(/may or may not have started. Look at the last five games/);
  expect(draftCards.value).toEqual([1, 2, 3]);
});
