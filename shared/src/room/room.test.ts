import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEPLOYMENTS } from '../sites';
import { applyChange, changeBetween, deploymentOfCode, newRoomCode, numbersIn } from '.';
import { readRoomCode, runsOf } from '.';

const list = fc.array(fc.nat(2), { maxLength: 3 });
const some = (value) => fc.option(value, { nil: undefined });
const game = fc.record({ cards: list, win: some(fc.record({ cards: list, calls: fc.nat(1) })) });
const view = fc.record({ name: fc.constantFrom('', 'a'), balls: list, game: some(game) });
const sent = (value) => JSON.parse(JSON.stringify(value ?? {}));

it('a run of changes, sent as JSON, always leads to the latest view', () => {
  fc.assert(
    fc.property(fc.array(view, { minLength: 1 }), (views) => {
      let held;
      views.forEach((latest, place) => {
        held = applyChange(held, sent(changeBetween(views[place - 1], latest)));
        expect(sent(held)).toEqual(sent(latest));
      });
    }),
  );
});

it('a code names its deployment, and reads back as itself', () => {
  const draws = fc.infiniteStream(fc.nat());
  fc.assert(
    fc.property(fc.constantFrom(...DEPLOYMENTS), draws, (deployment, numbers) => {
      const code = newRoomCode(deployment, (bound) => numbers.next().value % bound);
      expect(deploymentOfCode(code)).toBe(deployment);
      expect(readRoomCode(code.toLowerCase())).toBe(code);
    }),
  );
});

it.each([
  [' k7m-2qx ', 'K7M2QX'],
  ['oIl５ab', '0115AB'],
  ['K7M2Q', undefined],
  ['K7M2QU', undefined],
  ['<b>abc', undefined],
])('reads the code %j as %j', (typed, code) => {
  expect(readRoomCode(typed)).toBe(code);
});

it('packs a deck into runs and back', () => {
  expect(runsOf([7, 1, 2, 3, 9, 8, 20])).toEqual([
    [1, 3],
    [7, 9],
    [20, 20],
  ]);
  expect(numbersIn(runsOf([7, 1, 2, 8]))).toEqual([1, 2, 7, 8]);
});
