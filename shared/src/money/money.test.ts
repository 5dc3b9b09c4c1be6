import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatBirr,
  fromBirr,
  isWholeSantim,
  parseTypedBirr,
  portion,
  santim,
  shareOf,
  toBirr,
} from '.';

describe('santim', () => {
  it('survive the trip through Birr', () => {
    fc.assert(
      fc.property(fc.integer({ min: -1e13, max: 1e13 }), (amount) => {
        expect(fromBirr(toBirr(santim(amount)))).toBe(amount);
        expect(isWholeSantim(toBirr(santim(amount)))).toBe(true);
      }),
    );
    expect(isWholeSantim(0.005)).toBe(false);
  });

  it.each([0.5, NaN, Infinity, 2 ** 53])('cannot be %d', (value) => {
    expect(() => santim(value)).toThrow(RangeError);
  });

  it('round down, however large', () => {
    expect(portion(santim(999), 500)).toBe(49);
    expect(portion(santim(9_007_199_254_740_991), 9999)).toBe(9_006_298_534_815_516);
    expect(shareOf(fromBirr(160), 3)).toBe(5333);
  });

  it('are shown only when there are some', () => {
    expect([125_000, 5330, -5].map((amount) => formatBirr(santim(amount)))).toEqual([
      '1,250',
      '53.30',
      '-0.05',
    ]);
  });
});

describe('a typed amount', () => {
  it.each([
    [' 20 ', 20],
    ['1,000', 1000],
    ['1 000', 1000],
    ['1\u00a0000', 1000],
    ['20.00', 20],
    ['12.5', 12.5],
    ['50 ብር', 50],
    ['Birr 50', 50],
    ['２０', 20],
  ])('reads %j', (typed, birr) => {
    expect(parseTypedBirr(typed)).toBe(birr);
  });

  it.each(['', '1,5', '1.000', '1e3', '-20', '20x', '2 0', '0x10'])(
    'does not guess at %j',
    (typed) => {
      expect(parseTypedBirr(typed)).toBeUndefined();
    },
  );
});
