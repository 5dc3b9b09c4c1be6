import { readFileSync } from 'node:fs';
import { ballLabel, builtInDeck, cardToWire } from '@bingo-hall/shared/cards';
import { canonicalTerms, draw, drawKey } from '@bingo-hall/shared/draw';
import { GAME_KINDS, sixCallLines } from '@bingo-hall/shared/games';
import { patternNamed } from '@bingo-hall/shared/patterns';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawFromDocs } from '../support/verifier';

const page = readFileSync(new URL('../../docs/draw.md', import.meta.url), 'utf8');
const vectors = page
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )
  .filter(([, key]) => /^[\da-f]{16}$/.test(key));

const deck = builtInDeck();
const seed = Buffer.from(Array.from({ length: 32 }, (_, byte) => byte));

it('draws the documented vectors', () => {
  expect(vectors).toHaveLength(5);
  for (const [kind, ...expected] of vectors) {
    const terms = {
      serverSeed: seed.toString('hex'),
      clientSeed: 'ቢንጎ',
      kind,
      patterns: ['rows', 'corners'].map(patternNamed),
      cards: deck.slice(0, 3),
      unsoldCards: kind === 'house' ? deck.slice(3) : [],
    };
    const { balls, houseCards, winningCalls, winningCard } = draw(terms);
    const key = Buffer.from(drawKey(canonicalTerms(terms))).toString('hex', 0, 8);
    const firstBalls = balls.slice(0, 8).map(ballLabel).join(' ');
    expect([key, firstBalls, houseCards.join(' '), `${winningCalls}`, `${winningCard}`]).toEqual(
      expected,
    );
  }
});

it('documents the draw well enough to rebuild every vector without our code', () => {
  const verifier = readFileSync(new URL('../support/verifier.ts', import.meta.url), 'utf8');
  expect(verifier.match(/^import .*/gm)).toEqual(["import { createHash } from 'node:crypto';"]);
  const cards = deck.map(cardToWire);
  for (const [gameType, ...expected] of vectors) {
    const { key, calledNumbers, houseCards, winningCalls, winningCard } = drawFromDocs({
      serverSeed: seed.toString('hex'),
      clientSeed: 'ቢንጎ',
      gameType,
      patterns: [
        { name: 'rows', needed: 1, boards: [0, 5, 10, 15, 20].map((shift) => 31 << shift) },
        { name: 'corners', needed: 1, boards: [1 + 2 ** 4 + 2 ** 20 + 2 ** 24] },
      ],
      cards: cards.slice(0, 3),
      unsoldCards: gameType === 'house' ? cards.slice(3) : [],
    });
    const lists = [calledNumbers.slice(0, 8), houseCards, [winningCalls], [winningCard]];
    expect([key.slice(0, 16), ...lists.map((list) => list.join(' '))]).toEqual(expected);
  }
});

it('draws as documented with any boards, however many of them are needed', () => {
  const cells = fc.uniqueArray(fc.nat(24), { minLength: 1, maxLength: 3 });
  const board = cells.map((chosen) => chosen.reduce((bits, cell) => bits | (1 << cell), 0));
  const pattern = fc.record({
    name: fc.string({ unit: 'grapheme', maxLength: 4 }),
    boards: fc.uniqueArray(board, { minLength: 3, maxLength: 6 }),
    needed: fc.integer({ min: 1, max: 3 }),
  });
  const patterns = fc.uniqueArray(pattern, { minLength: 1, maxLength: 3, selector: (p) => p.name });
  const agrees = fc.property(fc.constantFrom(...GAME_KINDS), patterns, (kind, chosen) => {
    fc.pre(kind !== 'strategic-six-call' || sixCallLines(chosen).length > 0);
    const cards = deck.slice(0, 5);
    const unsoldCards = kind === 'house' ? deck.slice(5, 20) : [];
    const terms = { serverSeed: seed.toString('hex'), clientSeed: '', patterns: chosen };
    const { balls, ...outcome } = draw({ ...terms, kind, cards, unsoldCards });
    const onWire = { cards: cards.map(cardToWire), unsoldCards: unsoldCards.map(cardToWire) };
    expect(drawFromDocs({ ...terms, ...onWire, gameType: kind })).toMatchObject({
      ...outcome,
      calledNumbers: balls.map(ballLabel),
    });
  });
  fc.assert(agrees);
});
