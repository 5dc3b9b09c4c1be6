import { expect, it } from 'vitest';
import { DEFAULT_REQUESTS_A_SECOND } from '../../api/limit-defaults';
import { RequestRate } from './request-rate';

it('lets each hall send 5,000 at once, and 100 a second after that', () => {
  const rate = new RequestRate(DEFAULT_REQUESTS_A_SECOND);
  const taken = (hall, nowMs) =>
    Array.from({ length: 6000 }).filter(() => rate.take(hall, nowMs)).length;
  expect([taken('a', 0), taken('b', 0), taken('a', 1000), taken('a', 1e6)]).toEqual([
    5000, 5000, 100, 5000,
  ]);
});
