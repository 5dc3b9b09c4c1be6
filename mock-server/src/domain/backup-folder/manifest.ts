import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';

const FORMAT = 1;
const MANIFEST = 'backup.json';
const FILES = ['deployment-1.sqlite', 'deployment-2.sqlite', 'site-profiles.json'] as const;

const manifest = z.object({
  format: z.literal(FORMAT),
  madeAt: z.iso.datetime(),
  /** Backups in a folder are numbered in order, so that a wrong clock cannot reorder them. */
  number: z.int().optional(),
  isClockInDoubt: z.boolean().optional(),
  sha256: z.partialRecord(z.enum(FILES), z.hash('sha256')),
});
export type Manifest = z.infer<typeof manifest>;

async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

export function hasManifest(folder: string): boolean {
  return existsSync(join(folder, MANIFEST));
}

export async function writeManifest(
  folder: string,
  facts: Omit<Manifest, 'format' | 'sha256'>,
): Promise<void> {
  const sha256: Record<string, string> = {};
  for (const name of readdirSync(folder)) sha256[name] = await sha256Of(join(folder, name));
  const text = JSON.stringify({ format: FORMAT, ...facts, sha256 }, null, 2);
  writeFileSync(join(folder, MANIFEST), `${text}\n`, { flush: true });
}

function readManifest(folder: string): Manifest {
  const text = readFileSync(join(folder, MANIFEST), 'utf8');
  let read: unknown;
  try {
    return manifest.parse((read = JSON.parse(text)));
  } catch (cause) {
    const isNewer = z.object({ format: z.int().gt(FORMAT) }).safeParse(read).success;
    const fault = isNewer ? 'was written by a newer release of bingo-hall' : 'is damaged';
    throw new Error(`Its ${MANIFEST} ${fault}.`, { cause });
  }
}

/** For listing backups, which one damaged folder must not stop. */
export function findManifest(folder: string): Manifest | undefined {
  try {
    return readManifest(folder);
  } catch {
    return undefined;
  }
}

/** Gives the manifest once the folder has just the files that it names, to the byte. */
export async function checkManifest(folder: string): Promise<Manifest> {
  const read = readManifest(folder);
  for (const name of FILES) {
    const file = join(folder, name);
    const found = existsSync(file) ? await sha256Of(file) : undefined;
    if (found === read.sha256[name]) continue;
    throw new Error(`Its ${name} ${found ? 'is damaged, or has been changed' : 'is missing'}.`);
  }
  return read;
}
