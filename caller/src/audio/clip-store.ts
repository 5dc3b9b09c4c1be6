import { fetchOwnClip, type ClipFile } from '../api/clips';
import type { OwnVoice } from '../api/hall';
import { fetchInTime, hallKey } from '../session/session';
import { tryDatabase } from '../storage/database';
import { clipPath, type Voice } from './clip-names';

declare const AUDIO_VERSION: string;

type Open<Clip> = (bytes: ArrayBuffer) => Promise<Clip>;

/** Opens a clip from the browser's store or else the server. Only a clip that opens is kept. */
async function loadVersion<Clip>(
  key: string,
  version: string,
  download: () => Promise<ClipFile>,
  open: Open<Clip>,
): Promise<Clip> {
  const cached = await tryDatabase(async (db) => {
    const entry = await db.get('audio', key);
    return entry?.version === version ? open(entry.bytes) : undefined;
  });
  if (cached) return cached;

  const entry = await download();
  const clip = await open(entry.bytes);
  await tryDatabase((db) => db.put('audio', entry, key));
  return clip;
}

export function loadClip<Clip>(
  folder: Voice | 'effects',
  name: string,
  open: Open<Clip>,
): Promise<Clip> {
  const key = `${folder}/${name}`;
  const download = async () => {
    const response = await fetchInTime(`/${clipPath(folder, name)}?v=${AUDIO_VERSION}`);
    if (!response.ok) throw new Error(`${key}: ${response.status}`);
    return { version: AUDIO_VERSION, bytes: await response.arrayBuffer() };
  };
  return loadVersion(key, AUDIO_VERSION, download, open);
}

const hallFolder = (): string => `${hallKey.peek()}/`;

export function loadOwnClip<Clip>(
  voiceId: string,
  { name, version }: OwnVoice['clips'][number],
  open: Open<Clip>,
): Promise<Clip> {
  const download = () => fetchOwnClip(voiceId, name);
  return loadVersion(`${hallFolder()}${voiceId}/${name}`, version, download, open);
}

/** Frees the room taken by the hall's deleted voices. */
export async function keepOnlyClipsOf(voices: readonly OwnVoice[]): Promise<void> {
  const folder = hallFolder();
  await tryDatabase(async (db) => {
    for (const key of await db.getAllKeys('audio', IDBKeyRange.bound(folder, `${folder}~`))) {
      if (!voices.some(({ id }) => key.startsWith(folder + id))) await db.delete('audio', key);
    }
  });
}
