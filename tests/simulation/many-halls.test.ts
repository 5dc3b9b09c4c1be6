import { expect, it } from 'vitest';
import { TEST_POSTGRES_URL } from '../support/postgres';
import { simulate } from './many-halls';

it('agrees with the model while requests are lost, repeated and raced', async () => {
  const counts = await simulate({ seed: 75, halls: 4, steps: 24, postgresUrl: TEST_POSTGRES_URL });
  const happened = Object.keys(counts).filter((what) => counts[what] > 0);
  const expected =
    'lost repeated raced paid voids regular fast slow strategic-six-call house jackpot multiplierBingo';
  expect(happened).toEqual(expect.arrayContaining(expected.split(' ')));
});
