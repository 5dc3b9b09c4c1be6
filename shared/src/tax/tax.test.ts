import { describe, expect, it } from 'vitest';
import { cashToPay, winnersOf } from '../plan';
import { parseTypedPercent, taxesOn, taxOwedOn } from '.';

describe('a tax on prizes', () => {
  const cards = [1, 2, 3].map((number) => ({ number }));
  const cashOf = (prize, winners, changes = {}) =>
    winnersOf(
      {
        cards,
        bets: [1000, 2000, 9000],
        prize,
        prizeTax: { rate: 1500, threshold: 10_000 },
        ...changes,
      },
      { win: { calls: 9, cards: winners } },
    ).map(cashToPay);

  it.each([
    ['is taken from the whole share', 16_000, [1], [13_600]],
    ['looks at each share, not at the prize', 16_000, [1, 2], [8000, 8000]],
    ['spares a share that equals the threshold', 10_000, [1], [10_000]],
    ['is rounded down to the santim', 10_006, [1], [8506]],
  ])('%s', (_, prize, winners, cash) => {
    expect(cashOf(prize, winners)).toEqual(cash);
  });

  it('comes after the rounding to whole Birr', () => {
    expect(cashOf(10_099, [1], { wholeBirrPrizes: true })).toEqual([10_000]);
    expect(cashOf(10_199, [1], { wholeBirrPrizes: true })).toEqual([8585]);
  });

  it('can fall on one winner of a multiplier game and not on another', () => {
    expect(cashOf(0, [1, 3], { multiplier: 30_000 })).toEqual([1500, 11_475]);
  });
});

it('gives each base its latest rule that has begun, and ends a tax at a rate of 0', () => {
  const rule = (base, from, rate) => ({ base, from, rate, threshold: 0 });
  const rules = [
    rule('prize', '2026-03-12', 0),
    rule('prize', '2026-03-10', 1500),
    rule('prize', '2026-03-11', 2000),
    rule('stakes', '2026-03-11', 100),
  ];
  const rates = (day) => Object.values(taxesOn(day, rules) ?? {}).map(({ rate }) => rate);
  expect(['09', '10', '11', '12'].map((day) => rates(`2026-03-${day}`))).toEqual([
    [],
    [1500],
    [2000, 100],
    [100],
  ]);
});

it("rounds each of the hall's own taxes down by itself, and holds it to its threshold", () => {
  const taxes = {
    stakes: { rate: 150, threshold: 0 },
    commission: { rate: 1500, threshold: 1000 },
  };
  expect(taxOwedOn({ stakes: 5050, commission: 1010 }, taxes)).toBe(75 + 151);
  expect(taxOwedOn({ stakes: 5000, commission: 1000 }, taxes)).toBe(75);
});

it.each([
  ...['15', '15%', ' 15 % ', '15.00%', '１５％', '15\u00a0%', '15 በመቶ'].map((typed) => [
    typed,
    1500,
  ]),
  ['7,5%', 750],
  ['.5%', 50],
  ['8.2', 820],
  ...['', '%', '-5%', '1,000', '15.125', '15 Birr', '1e1'].map((typed) => [typed, undefined]),
])('reads the percentage %j as %s', (typed, rate) => {
  expect(parseTypedPercent(typed)).toBe(rate);
});
