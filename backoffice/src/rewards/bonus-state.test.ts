import { expect, test } from 'vitest';
import { stateOf } from './bonus-state';

const FIXED = {
  ...{ bonusType: 'fixed', bonusValue: 50, maxBonusAmount: null, triggerType: 'time-based' },
  ...{ startDateTime: '2026-01-01', endDateTime: '2027-01-01', distributedCount: 0 },
};
const POOL = {
  ...{ triggerType: 'bonus-pool', bonusValue: 0, bonusPool: 100, remainingBonusPool: 100 },
  ...{ minBonusAmount: 0, maxBonusAmount: 30 },
};

test.each([
  [{}, 'running'],
  [{ bonusType: 'percentage', bonusValue: 0.1 }, 'running'],
  [POOL, 'running'],
  [{ maxBonusAmount: 0 }, 'nothing'],
  [{ bonusValue: 0 }, 'nothing'],
  [{ bonusType: 'multiplier', bonusValue: 1 }, 'nothing'],
  [{ ...POOL, maxBonusAmount: 0 }, 'nothing'],
  [{ ...POOL, bonusPool: 0, remainingBonusPool: 0 }, 'nothing'],
  [{ ...POOL, remainingBonusPool: 0.5 }, 'empty'],
  [{ ...POOL, minBonusAmount: 20, remainingBonusPool: 19 }, 'empty'],
  [{ dailyBonusLimit: 0 }, 'limit'],
  [{ startDateTime: '2026-12-01' }, 'coming'],
  [{ endDateTime: '2026-02-01' }, 'ended'],
])('%j is %s', (changes, state) => {
  expect(stateOf({ ...FIXED, ...changes }, Date.parse('2026-06-01'))).toBe(state);
});
