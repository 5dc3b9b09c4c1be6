import { resolve } from 'node:path';
import { newSecret } from '@bingo-hall/shared/contract';
import envPaths from 'env-paths';
import { z } from 'zod';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly superPassword: string | undefined;
  readonly masterKey: string | undefined;
  readonly apiKey: string | undefined;
  readonly allowedOrigins: readonly string[];
  readonly trustedProxies: readonly string[];
  readonly publicUrl: string | undefined;
}

const port = z
  .string()
  .trim()
  .refine(
    (text) => /^\d+$/.test(text) && Number(text) <= 65_535,
    'must be a number from 0 to 65535',
  )
  .transform(Number);
const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const proxy = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
  'must list addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8',
);
const origins = list.pipe(z.array(webUrl.transform((url) => new URL(url).origin)));
// Ignoring it would put a hall's money in a store that its owner does not expect.
const postgresUrl = z.never('is not supported: this release stores its data in SQLite').optional();

const environment = z.object({
  PORT: port.default(4000),
  HOST: z.string().trim().default('127.0.0.1'),
  BINGO_DATA_DIR: z.string().default(() => envPaths('bingo-hall', { suffix: '' }).data),
  BINGO_SUPER_PASSWORD: newSecret.optional(),
  BINGO_MASTER_KEY: newSecret.optional(),
  BINGO_API_KEY: z.string().trim().optional(),
  BINGO_ALLOWED_ORIGINS: origins.default([]),
  BINGO_TRUSTED_PROXY: list.pipe(z.array(proxy)).default([]),
  BINGO_PUBLIC_URL: webUrl.optional(),
  BINGO_DATABASE_URL: postgresUrl,
  BINGO_DATABASE_URL_2: postgresUrl,
});

export function readSettings(variables: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const { data: env, error } = environment.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new Error(faults.join('\n'));
  }
  return {
    port: env.PORT,
    host: env.HOST,
    dataDir: resolve(env.BINGO_DATA_DIR),
    superPassword: env.BINGO_SUPER_PASSWORD,
    masterKey: env.BINGO_MASTER_KEY,
    apiKey: env.BINGO_API_KEY,
    allowedOrigins: env.BINGO_ALLOWED_ORIGINS,
    trustedProxies: env.BINGO_TRUSTED_PROXY,
    publicUrl: env.BINGO_PUBLIC_URL,
  };
}
