import { readFile } from 'node:fs/promises';
import type { Voice } from '@bingo-hall/shared/voices';
import type { CallerPage } from './caller-page';

const SAMPLE_RATE = 8000;
const HERTZ = 440;

/** A WAV file of a sound that is given as a level, from -1 to 1, at each moment. */
export function wavFile(seconds: number, levelAt: (second: number) => number): Buffer {
  const samples = Math.round(seconds * SAMPLE_RATE);
  const file = Buffer.alloc(44 + 2 * samples);
  file.write('RIFF____WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  // The format's length; PCM in one channel; samples and bytes a second; 2 bytes and 16 bits a sample.
  [16, 0x1_0001, SAMPLE_RATE, 2 * SAMPLE_RATE, 0x10_0002].forEach((word, index) =>
    file.writeUInt32LE(word, 16 + 4 * index),
  );
  file.write('data', 36);
  file.writeUInt32LE(2 * samples, 40);
  for (let index = 0; index < samples; index++) {
    const level = Math.max(-1, Math.min(1, levelAt(index / SAMPLE_RATE)));
    file.writeInt16LE(Math.round(0x7fff * level), 44 + 2 * index);
  }
  return file;
}

/** A steady tone, which may end in some quiet. */
export function toneFile(seconds: number, quietSeconds = 0): Buffer {
  return wavFile(seconds, (at) =>
    at < seconds - quietSeconds ? 0.275 * Math.sin(2 * Math.PI * HERTZ * at) : 0,
  );
}

export function builtInClip(voice: Voice, clip: string): Promise<Buffer> {
  return readFile(
    new URL(`../../caller/public/static/audio/${voice}/${clip}.m4a`, import.meta.url),
  );
}

/**
 * Gives the hall a voice whose recordings are the Tigrinya clips, so that the recorder hears an
 * uploaded clip as `tig/B5` and a missing one as `male/B5`. The id is a value for `audioLanguage`.
 */
export async function uploadVoice(
  caller: CallerPage,
  clips: readonly string[],
  name = 'Abebe',
): Promise<string> {
  const { api } = caller.hall;
  const token = await caller.gateToken('settings');
  const { id } = await api.call('createVoice', { token, body: { name, fallback: 'male' } });
  for (const clip of clips) {
    const audio = (await builtInClip('tig', clip)).toString('base64');
    await api.call('saveClip', { token, params: { id, clip }, body: { audio } });
  }
  return id;
}
