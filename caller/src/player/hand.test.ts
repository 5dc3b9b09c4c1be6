import { expect, it } from 'vitest';
import { witness } from './hand';

const playing = (id, calledNumbers, last?) => ({
  game: { id, terms: { seedHash: `hash of ${id}` } },
  calledNumbers,
  lastGame: last && { id: last },
});
const between = (last?) => ({ calledNumbers: [], lastGame: last && { id: last } });
const after = (hand, ...views) =>
  views.reduce((held, view) => ({ ...held, ...witness(held, view) }), hand);
const marked = (hand) => ({ ...hand, marks: { 7: 1 } });
const inGame = marked(after({ marks: {}, witnessed: [] }, playing('a', ['B1'])));

it('keeps the marks while their game is only out of sight', () => {
  expect(after(inGame, between(), playing('a', ['B1', 'B2'])).marks).toEqual({ 7: 1 });
});

it('wipes them at its end, or at the next game if the end was missed', () => {
  expect(after(inGame, between('a')).marks).toEqual({});
  expect(after(inGame, playing('b', [], 'a')).marks).toEqual({});
});

it('keeps marks that were made by ear after that, and what it saw of both games', () => {
  const hand = after(marked(after(inGame, between('a'))), playing('b', ['O70'], 'a'));
  expect(hand.marks).toEqual({ 7: 1 });
  expect(hand.witnessed).toEqual([
    { gameId: 'b', seedHash: 'hash of b', calledNumbers: ['O70'] },
    { gameId: 'a', seedHash: 'hash of a', calledNumbers: ['B1'] },
  ]);
});
