import { signal } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { game as english } from '../i18n/catalogues/en';

vi.doMock('../session/session', () => ({ hallKey: signal('1/hall'), token: signal('t') }));
vi.doMock('../i18n/text', () => ({ t: () => english }));
const { toasts } = await import('../ui/toasts');
const { draftCards, lastGameCards } = await import('./sold-cards');
const { betBirrOn, MULTIPLIER_FORM, setBets } = await import('./multiplier-form');
const { createSelection } = await import('./selection');
const { STANDARD_FORM } = await import('./standard-form');

const deck = signal(new Set([1, 2, 3, 4, 5]));

function type(selection, text) {
  selection.typed.value = text;
  return selection.addTyped();
}

beforeEach(() => {
  draftCards.value = toasts.value = [];
});

test('typing cards that are sold already names them, sells the rest, and holds a start back', () => {
  const selection = createSelection(deck);
  expect(type(selection, '2 3')).toBe(true);
  expect(toasts.value).toEqual([]);

  expect(type(selection, '1-4')).toBe(false);
  expect(toasts.value).toEqual([{ tone: 'error', text: 'Already sold: 2, 3' }]);
  expect([selection.cards.value, selection.typed.value]).toEqual([[2, 3, 1, 4], '']);
});

test.each([
  ['multiplier', MULTIPLIER_FORM],
  ['standard', STANDARD_FORM],
])('a card sold in the %s setup does not get its bet of an earlier game', (_, form) => {
  setBets([1, 2], 75);
  const selection = createSelection(deck, form.listener);
  type(selection, '1');
  selection.toggle(2);
  expect([betBirrOn(1), betBirrOn(2)]).toEqual([10, 10]);
});

test("repeating the last game's cards keeps their bets", () => {
  setBets([4], 75);
  lastGameCards.value = [4];
  createSelection(deck, MULTIPLIER_FORM.listener).repeatLastGame();
  expect([draftCards.value, betBirrOn(4)]).toEqual([[4], 75]);
});
