import { expect, it } from 'vitest';
import { TEST_POSTGRES_URL as postgresUrl } from '../support/postgres';
import { simulate, stress } from './many-halls';
import { OUTAGE_KINDS } from './simulated-outages';

const EVERYTHING =
  'lost repeated raced kills paid regular fast slow strategic-six-call house jackpot multiplierBingo';
const IN_OUTAGES = [
  ...OUTAGE_KINDS.map((kind) => `outages: ${kind}`),
  ...['offlineGames', 'refusedExpired', 'batches'],
];
/** A short stress comes to these only by chance, so only a replay must. */
const BY_CHANCE =
  'voids refusedSpent offlineWrongSetups offlineCloses lostStarts cancelledStarts lostRenewals rateChanges laterChanges';

function expectEverythingHappened(counts, more: string[] = []) {
  const happened = Object.keys(counts).filter((what) => counts[what] > 0);
  expect(happened).toEqual(
    expect.arrayContaining([...EVERYTHING.split(' '), ...IN_OUTAGES, ...more]),
  );
}

it('agrees with the model while requests are lost, repeated and raced, and processes killed', async () => {
  const plan = { seed: 75, halls: 3, steps: 12, postgresUrl };
  const { counts } = await stress(plan, { withinMs: 1000, most: 2 });
  expectEverythingHappened(counts);
});

it('replays exactly from its seed, kills included', async () => {
  const plan = { seed: 79, halls: 2, steps: 16, postgresUrl };
  const first = await simulate(plan);
  expectEverythingHappened(first.counts, BY_CHANCE.split(' '));
  // That the simulation repeats itself need be shown on one store only.
  if (!postgresUrl) expect(await simulate(plan)).toEqual(first);
});
