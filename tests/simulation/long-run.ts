// npm run simulate -- [--seed N] [--halls N] [--steps N] [--games N] [--store sqlite|postgres] [--mode replay|stress]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { startPostgres } from '../support/postgres';
import { simulate, stress } from './many-halls';

const count = (usual: number) => z.coerce.number().int().min(1).default(usual);
const flags = z.object({
  seed: count(randomInt(1, 1_000_000)),
  halls: count(24),
  steps: count(100),
  games: count(1),
  store: z.enum(['sqlite', 'postgres']).optional(),
  mode: z.enum(['replay', 'stress']).optional(),
});
const options = Object.fromEntries(
  Object.keys(flags.shape).map((name) => [name, { type: 'string' }]),
);
const { store, mode, ...size } = flags.parse(parseArgs({ options }).values);

const MODES = { replay: simulate, stress: (plan) => stress(plan, { withinMs: 5000 }) };

for (const storeName of store ? [store] : ['sqlite', 'postgres']) {
  const postgres = storeName === 'postgres' ? await startPostgres() : undefined;
  try {
    for (const modeName of mode ? [mode] : Object.keys(MODES)) {
      console.log(
        `${modeName} on ${storeName}, seed ${size.seed}: ${size.halls} halls take ${size.steps} steps each...`,
      );
      const { counts, fingerprint } = await MODES[modeName]({
        ...size,
        postgresUrl: postgres?.url,
      });
      console.table(counts);
      console.log('The server agrees with the model, and the audit is clean.');
      if (fingerprint) console.log(`Fingerprint of every stored row: ${fingerprint}`);
    }
  } finally {
    await postgres?.dispose();
  }
}
