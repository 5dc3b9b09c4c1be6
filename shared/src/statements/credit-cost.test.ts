import { expect, test } from 'vitest';
import { firstPricing, knownCost, pricingAfter, worthAtAverage, worthOfHolding } from '.';

const after = (...purchases) =>
  purchases
    .map(([heldBefore, amount, price, isMistake]) => ({ heldBefore, amount, price, isMistake }))
    .reduce(pricingAfter, firstPricing(false));

test('the average weighs a price by the credit that is still held', () => {
  const pricing = after([0, 10_000, 1000], [2000, 8000, 1800]);
  expect(worthAtAverage(pricing, 100)).toEqual({ cost: 20, unpriced: 0 });
});

test('credit with no price is unknown, and a price of 0 is free', () => {
  expect(knownCost(worthAtAverage(firstPricing(false), 100))).toBeNull();
  expect(knownCost(worthAtAverage(after([0, 1000, 0]), 100))).toBe(0);
  const mixed = after([0, 1000, null], [1000, 3000, 600]);
  expect(worthAtAverage(mixed, 100)).toEqual({ cost: 15, unpriced: 25 });
});

test('a price that was never given stops mattering once its credit is used up', () => {
  expect(knownCost(worthAtAverage(after([0, 1000, null], [0, 1000, 150]), 100))).toBe(15);
});

test('an overdraft takes the last price, and then that of the purchase which covers it', () => {
  expect(worthOfHolding(after([0, 1000, 100]), -500).cost).toBe(-50);
  expect(worthOfHolding(after([0, 1000, 100], [-500, 1000, 200]), 500).cost).toBe(100);
});

test('a reversed purchase never touches the average', () => {
  const purchases = [
    [0, 1000, 100],
    [1000, 5000, 4000, true],
  ];
  expect(worthOfHolding(after(...purchases), 5500).cost).toBe(4050);
  expect(worthOfHolding(after(...purchases, [5500, -5000, -4000, true]), 500).cost).toBe(50);
  expect(knownCost(worthOfHolding(after([0, 1000, 100], [1000, 500, null, true]), 1500))).toBe(100);
});

test('the largest amounts are exact', () => {
  const pricing = after([0, 100_000_000_000, 99_999_999_999]);
  expect(worthAtAverage(pricing, 99_999_999_999).cost).toBe(99_999_999_998);
});
