import { createHash } from 'node:crypto';
import { ballsOf, LETTERS } from '@bingo-hall/shared/cards';
import { draw, seededRandom, shuffled } from '@bingo-hall/shared/draw';
import { GAME_KINDS } from '@bingo-hall/shared/games';
import { patternNamed } from '@bingo-hall/shared/patterns';
import { describe, expect, it } from 'vitest';

const patterns = [patternNamed('any')];

const random = seededRandom(createHash('sha256').update('faces').digest());
const COLUMNS = LETTERS.map(ballsOf);

function newCard(_, index) {
  const columns = COLUMNS.map((balls) => shuffled(balls, random));
  const face = Array.from({ length: 25 }, (_, cell) =>
    cell === 12 ? 0 : columns[cell % 5][Math.floor(cell / 5)],
  );
  return { number: index + 1, face };
}

/** Fresh faces for each game: fixed cards overlap, so their rates differ even under a fair shuffle. */
const deal = (games, size) =>
  Array.from({ length: games }, () => Array.from({ length: size }, newCard));
const DECKS = { 10: deal(2000, 25), 100: deal(250, 100) };

function play(kind, cardCount) {
  return DECKS[cardCount].map((deck, game) => {
    const serverSeed = createHash('sha256').update(`game ${game}`).digest('hex');
    return draw({
      serverSeed,
      clientSeed: '',
      kind,
      patterns,
      cards: deck.slice(0, cardCount),
      unsoldCards: kind === 'house' ? deck.slice(cardCount) : [],
    });
  });
}

const medianLength = (draws) =>
  draws.map((d) => d.winningCalls).sort((a, b) => a - b)[draws.length >> 1];

/** Nine degrees of freedom: chance alone passes 27.9 once in a thousand. */
function expectEvenOverTenPlaces(places) {
  const expected = places.length / 10;
  const counts = Array.from(
    { length: 10 },
    (_, place) => places.filter((each) => each === place).length,
  );
  expect(counts.reduce((sum, count) => sum + count)).toBe(places.length);
  expect(counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(
    27.9,
  );
}

const MEDIAN_LENGTHS = {
  regular: [25, 15],
  jackpot: [25, 15],
  multiplierBingo: [25, 15],
  fast: [16, 10],
  slow: [33, 20],
  'strategic-six-call': [6, 6],
  house: [21],
};

describe.each(GAME_KINDS)('a %s game', (kind) => {
  const [withTen, withHundred] = MEDIAN_LENGTHS[kind];

  it('lasts as documented with ten cards, and favours no place in the list', () => {
    const draws = play(kind, 10);
    expect(Math.abs(medianLength(draws) - withTen)).toBeLessThanOrEqual(1);
    expectEvenOverTenPlaces(draws.filter((d) => !d.houseWin).map((d) => d.winningCard - 1));

    if (kind === 'strategic-six-call')
      expect(Math.max(...draws.map((d) => d.winningCalls))).toBe(6);
    if (kind !== 'house') return;
    const houseWins = draws.filter((d) => d.houseWin);
    expectEvenOverTenPlaces(houseWins.map((d) => d.houseCards.indexOf(d.winningCard)));
    expect(Math.abs(houseWins.length / draws.length - 0.47)).toBeLessThan(0.03);
  });

  if (withHundred) {
    it('lasts as documented with a hundred cards', () => {
      expect(Math.abs(medianLength(play(kind, 100)) - withHundred)).toBeLessThanOrEqual(1);
    });
  }
});
