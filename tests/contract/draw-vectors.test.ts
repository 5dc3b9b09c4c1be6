import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { ballLabel, builtInDeck } from '@bingo-hall/shared/cards';
import { canonicalTerms, draw, drawKey } from '@bingo-hall/shared/draw';
import { patternNamed } from '@bingo-hall/shared/patterns';
import { expect, it } from 'vitest';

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

it('documents the bytes well enough to rebuild the first vector without our code', () => {
  const word = (n) => Buffer.from(n.toString(16).padStart(8, '0'), 'hex');
  const text = (value) => [word(Buffer.byteLength(value)), Buffer.from(value)];
  const list = (items) => [word(items.length), items];
  const sha256 = (...parts) =>
    createHash('sha256')
      .update(Buffer.concat(parts.flat(9)))
      .digest();
  const key = sha256(
    [text('bingo-hall draw'), word(1), seed, text('ቢንጎ'), text('regular')],
    list([
      [text('corners'), word(1), list([word(1 + 2 ** 4 + 2 ** 20 + 2 ** 24)])],
      [text('rows'), word(1), list([0, 5, 10, 15, 20].map((shift) => word(31 << shift)))],
    ]),
    list(deck.slice(0, 3).map(({ number, face }) => [word(number), Buffer.from(face)])),
    list([]),
  );
  const drum = Array.from({ length: 75 }, (_, index) => index + 1);
  const balls = [0, 4, 8, 12, 16, 20, 24, 28].map(
    (at) => drum.splice(sha256(key, word(0)).readUInt32BE(at) % drum.length, 1)[0],
  );
  expect([key.toString('hex', 0, 8), balls.map(ballLabel).join(' ')]).toEqual(
    vectors[0].slice(1, 3),
  );
});
