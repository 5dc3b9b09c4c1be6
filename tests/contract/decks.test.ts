import { builtInDeck, cardToWire } from '@bingo-hall/shared/cards';
import { describe, expect, it } from 'vitest';
import { deckOf, largestDeck } from '../support/decks';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const wire = (numbers, seed?) => deckOf(numbers, seed).map(cardToWire);

async function newOwner() {
  const hall = await api.newHall(1_000_000);
  const owner = await hall.gate('settings');
  const save = async (cards, changes = {}) =>
    owner.send('PUT', '/deck', { replaces: (await hall.get('/deck')).deckId, cards, ...changes });
  return { hall, save };
}

describe('a hall’s own deck', () => {
  it('is served to that hall alone, until it goes back to the built-in one', async () => {
    const { hall, save } = await newOwner();
    const other = await api.newHall();
    const cards = wire([250, 7]);
    const { deckId } = (await save(cards)).body;

    expect(await hall.get('/deck?have=built-in')).toEqual({ deckId, cards: cards.toReversed() });
    expect(await hall.get(`/deck?have=${deckId}`)).toEqual({ deckId });
    expect(await hall.get('/card/250')).toEqual(cards[0]);
    expect(await other.get('/card/getCards')).toHaveLength(100);
    expect((await other.send('GET', `/deck/${deckId}`)).status).toBe(404);
    expect((await hall.send('PUT', '/deck', { replaces: deckId, cards })).status).toBe(403);
    expect((await save(builtInDeck().map(cardToWire))).body).toEqual({ deckId: 'built-in' });
  });

  it('is checked card by card, and a refusal changes nothing', async () => {
    const { save } = await newOwner();
    const [one, two] = wire([1, 2]);
    const withN = (N) => [one, { ...two, numbers: { ...two.numbers, N } }];
    const twins = [one, { ...one, paletteNumber: 2 }];
    const before = await api.dump();

    for (const [cards, cause] of [
      [withN([31, 32, 'FREE', 33, 46]), 'Card 2 has 46 under N'],
      [withN([31, 32, 'FREE', 33, 31]), 'Card 2 has 31 twice'],
      [withN([31, 32, 35, 33, 34]), 'Card 2 has 35 in the centre'],
      [withN([31, 32, 'FREE', 33, 34, 35]), 'numbers.N'],
      [[one, { ...two, paletteNumber: 1 }], 'same card number'],
      [[{ ...one, paletteNumber: -1 }], 'needs a card number'],
      [twins, 'Card 2 has the same face as card 1'],
      [[], 'cards'],
      [[...largestDeck().map(cardToWire), one], 'cards'],
    ]) {
      const { status, body } = await save(cards);
      expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
    }
    expect(await api.dump()).toBe(before);
    expect((await save(twins, { acceptTwins: true })).status).toBe(200);
  });

  it('is saved by one of two owners who edit at once, and a repeat counts once', async () => {
    const { hall, save } = await newOwner();
    const decks = [wire([1]), wire([2])];
    const saveBoth = () => Promise.all(decks.map((cards) => save(cards, { replaces: 'built-in' })));
    const statuses = (await saveBoth()).map(({ status }) => status);

    expect(statuses.toSorted()).toEqual([200, 409]);
    expect((await saveBoth()).map(({ status }) => status)).toEqual(statuses);
    expect(await hall.get('/card/getCards')).toEqual(decks[statuses.indexOf(200)]);
    const changes = api.db.selectFrom('audit_log').selectAll().where('action', '=', 'change-deck');
    expect(await changes.where('actor_id', '=', hall.id).execute()).toHaveLength(1);
  });

  it('leaves an open game its faces and its proof, and the next game its seed', async () => {
    const { hall, save } = await newOwner();
    const cards = wire([5, 6, 250]);
    await save(cards);
    const game = await hall.start({ cardPaletteNumbers: [5, 6, 250] });
    const commitment = await hall.get('/game/commitment');
    await save(wire([5, 6, 7], 2));

    expect(await hall.get('/game/commitment')).toEqual(commitment);
    expect((await hall.get(`/deck/${game.deckId}`)).cards).toEqual(cards);
    expect((await hall.claim(game, game.winningCard, game.winningCalls - 1)).isWinner).toBe(false);
    expect((await hall.claim(game, game.winningCard, game.winningCalls)).isWinner).toBe(true);
    await hall.end(game);
    expect((await api.as().get(`/game/${game.gameId}/proof`)).cards).toEqual(cards);
    await expect(hall.start({ cardPaletteNumbers: [5, 6, 250] })).rejects.toThrow(
      'not in this hall',
    );
  });

  it('of 1,000 cards with gaps gives the house all 500 that were not sold', async () => {
    const { hall, save } = await newOwner();
    const numbers = largestDeck().map(({ number }) => number);
    await save(largestDeck().map(cardToWire));
    const game = await hall.start({ gameType: 'house', cardPaletteNumbers: numbers.slice(0, 500) });
    expect(game.houseCards.toSorted((a, b) => a - b)).toEqual(numbers.slice(500));
  });
});
