import { expect, it } from 'vitest';
import { TEST_POSTGRES_URL as postgresUrl } from '../support/postgres';
import { simulate, stress } from './many-halls';

const EVERYTHING =
  'lost repeated raced kills paid voids regular fast slow strategic-six-call house jackpot multiplierBingo';

function expectEverythingHappened(counts) {
  const happened = Object.keys(counts).filter((what) => counts[what] > 0);
  expect(happened).toEqual(expect.arrayContaining(EVERYTHING.split(' ')));
}

it('agrees with the model while requests are lost, repeated and raced, and processes killed', async () => {
  const plan = { seed: 75, halls: 4, steps: 24, postgresUrl };
  const { counts } = await stress(plan, { withinMs: 1000, most: 2 });
  expectEverythingHappened(counts);
});

it('replays exactly from its seed, kills included', async () => {
  const plan = { seed: 75, halls: 2, steps: 16, postgresUrl };
  const first = await simulate(plan);
  expectEverythingHappened(first.counts);
  expect(await simulate(plan)).toEqual(first);
});
