// npm run simulate -- [--seed N] [--halls N] [--steps N] [--store sqlite|postgres]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { startPostgres } from '../support/postgres';
import { simulate } from './many-halls';

const count = (usual: number) => z.coerce.number().int().min(1).default(usual);
const flags = z.object({
  seed: count(randomInt(1, 1_000_000)),
  halls: count(24),
  steps: count(100),
  store: z.enum(['sqlite', 'postgres']).optional(),
});
const options = Object.fromEntries(
  Object.keys(flags.shape).map((name) => [name, { type: 'string' }]),
);
const { store, ...plan } = flags.parse(parseArgs({ options }).values);

for (const name of store ? [store] : ['sqlite', 'postgres']) {
  console.log(`${name}, seed ${plan.seed}: ${plan.halls} halls take ${plan.steps} steps each...`);
  const postgres = name === 'postgres' ? await startPostgres() : undefined;
  try {
    console.table(await simulate({ ...plan, postgresUrl: postgres?.url, killWithinMs: 5000 }));
    console.log('The server agrees with the model, and the audit is clean.');
  } finally {
    await postgres?.dispose();
  }
}
