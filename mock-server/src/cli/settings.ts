import { resolve } from 'node:path';
import { newSecret, webUrl } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import envPaths from 'env-paths';
import { z } from 'zod';
import { DEFAULT_REQUESTS_A_SECOND, DEFAULT_STORAGE_MEGABYTES } from '../api/limit-defaults';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;
const KEPT_BACKUPS = 14;

export const SETTINGS_HELP = `
Settings are environment variables:
  PORT                   4000
  HOST                   127.0.0.1
  BINGO_DATA_DIR         Where the databases are kept; the user's data folder by default
  BINGO_DATABASE_URL     PostgreSQL instead of SQLite for Cartella 1: postgres://user:password@host/name
  BINGO_DATABASE_URL_2   The same for Cartella 2, which needs a database of its own
  BINGO_BACKUP_DIR       Where backups go; backups in the data folder by default
  BINGO_KEEP_BACKUPS     How many daily backups are kept: ${KEPT_BACKUPS}. With 0, none is made
  BINGO_RATE_LIMIT       Requests a second for each hall: ${DEFAULT_REQUESTS_A_SECOND}. With 0, there is no limit
  BINGO_STORAGE_LIMIT    Megabytes that each hall may store beside its games: ${DEFAULT_STORAGE_MEGABYTES}
  BINGO_SUPER_PASSWORD   The super-admin's password, for an empty data folder
  BINGO_MASTER_KEY       The master key, for an empty data folder
  BINGO_API_KEY          When set, every API request must send it as x-api-key
  BINGO_ALLOWED_ORIGINS  Other origins whose pages may call the API, separated by commas
  BINGO_TRUSTED_PROXY    Addresses of proxies whose X-Forwarded-For is believed
  BINGO_PUBLIC_URL       The address that people outside reach this server at
  BINGO_LOG_LEVEL        ${LOG_LEVELS.join(', ')}: warn in a terminal, else info`;

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrls: Partial<Record<Deployment, string>>;
  readonly backupDir: string | undefined;
  readonly keptBackups: number;
  readonly requestsASecond: number;
  readonly storageMegabytes: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly superPassword: string | undefined;
  readonly masterKey: string | undefined;
  readonly apiKey: string | undefined;
  readonly allowedOrigins: readonly string[];
  readonly trustedProxies: readonly string[];
  readonly publicUrl: string | undefined;
}

const numberUpTo = (most: number) =>
  z
    .string()
    .trim()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) <= most,
      `must be a number from 0 to ${most}`,
    )
    .transform(Number);
// Windows keeps the quotes and the last space of `set NAME="C:\My data" && ...` in the value.
const unquoted = z
  .string()
  .trim()
  .transform((text) => text.replace(/^"(.*)"$/, '$1'));
const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const proxy = z
  .union(
    [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
    'must list addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8',
  )
  .refine(
    (range) => !range.endsWith('/0'),
    'must not trust every address, or anyone could claim any',
  );
const origins = list.pipe(z.array(webUrl.transform((url) => new URL(url).origin)));
// An @ after the host means that part of the password would be taken for the host, and printed.
const postgresUrl = unquoted
  .refine(
    (text) => /^postgres(ql)?:\/\/[^/?#]*(\/[^@#?]*)?(\?[^@#]*)?$/.test(text) && URL.canParse(text),
    'must look like postgres://user:password@host:5432/name. In a password, write # as %23, / as %2F, ? as %3F and @ as %40',
  )
  .refine(
    (text) => !/[?&]application_name=/.test(text),
    'must not set application_name, by which restore knows that a server is running',
  );

const environment = z.object({
  PORT: numberUpTo(65_535).default(4000),
  HOST: z.string().trim().default('127.0.0.1'),
  BINGO_DATA_DIR: unquoted.default(() => envPaths('bingo-hall', { suffix: '' }).data),
  BINGO_SUPER_PASSWORD: newSecret.optional(),
  BINGO_MASTER_KEY: newSecret.optional(),
  BINGO_API_KEY: z.string().trim().optional(),
  BINGO_ALLOWED_ORIGINS: origins.default([]),
  BINGO_TRUSTED_PROXY: list.pipe(z.array(proxy)).default([]),
  BINGO_PUBLIC_URL: webUrl.optional(),
  BINGO_DATABASE_URL: postgresUrl.optional(),
  BINGO_DATABASE_URL_2: postgresUrl.optional(),
  BINGO_BACKUP_DIR: unquoted.optional(),
  BINGO_KEEP_BACKUPS: numberUpTo(1000).default(KEPT_BACKUPS),
  BINGO_RATE_LIMIT: numberUpTo(1_000_000).default(DEFAULT_REQUESTS_A_SECOND),
  BINGO_STORAGE_LIMIT: numberUpTo(1_000_000)
    .refine((megabytes) => megabytes > 0, 'must be at least 1')
    .default(DEFAULT_STORAGE_MEGABYTES),
  BINGO_LOG_LEVEL: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default(process.stderr.isTTY ? 'warn' : 'info'),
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
    databaseUrls: { 1: env.BINGO_DATABASE_URL, 2: env.BINGO_DATABASE_URL_2 },
    backupDir: env.BINGO_BACKUP_DIR && resolve(env.BINGO_BACKUP_DIR),
    keptBackups: env.BINGO_KEEP_BACKUPS,
    requestsASecond: env.BINGO_RATE_LIMIT,
    storageMegabytes: env.BINGO_STORAGE_LIMIT,
    logLevel: env.BINGO_LOG_LEVEL,
    superPassword: env.BINGO_SUPER_PASSWORD,
    masterKey: env.BINGO_MASTER_KEY,
    apiKey: env.BINGO_API_KEY,
    allowedOrigins: env.BINGO_ALLOWED_ORIGINS,
    trustedProxies: env.BINGO_TRUSTED_PROXY,
    publicUrl: env.BINGO_PUBLIC_URL,
  };
}
