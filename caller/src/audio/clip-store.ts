import { fetchInTime } from '../session/session';
import { inCache } from '../storage/database';
import { clipPath, type Voice } from './clip-names';

declare const AUDIO_VERSION: string;

/** Opens a clip from the browser's store or else the server. Only a clip that opens is kept. */
export async function loadClip<Clip>(
  folder: Voice | 'effects',
  name: string,
  open: (bytes: ArrayBuffer) => Promise<Clip>,
): Promise<Clip> {
  const key = `${folder}/${name}`;
  const cached = await inCache(async (db) => {
    const entry = await db.get('audio', key);
    return entry?.version === AUDIO_VERSION ? open(entry.bytes) : undefined;
  });
  if (cached) return cached;

  const response = await fetchInTime(`/${clipPath(folder, name)}?v=${AUDIO_VERSION}`);
  if (!response.ok) throw new Error(`${key}: ${response.status}`);
  const bytes = await response.arrayBuffer();
  const clip = await open(bytes);
  await inCache((db) => db.put('audio', { version: AUDIO_VERSION, bytes }, key));
  return clip;
}
