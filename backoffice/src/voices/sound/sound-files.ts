import { refusal, type Refusal } from '@bingo-hall/shared/refusals';
import { refuseClipLength } from '@bingo-hall/shared/voices';
import { WaveFile } from 'wavefile';
import { SAMPLE_RATE, tidy, type TidySound } from './tidy';

export interface TidyFile extends Omit<TidySound, 'samples'> {
  readonly bytes: Uint8Array;
}

const MAX_16_BITS = 0x7fff;

/** In one channel, at the rate that `tidy` takes. */
async function decode(file: Uint8Array): Promise<Float32Array> {
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(
    file.slice().buffer,
  );
  const channels = Array.from({ length: sound.numberOfChannels }, (_, index) =>
    sound.getChannelData(index),
  );
  return new Float32Array(sound.length).map(
    (_, at) => channels.reduce((total, channel) => total + (channel[at] ?? 0), 0) / channels.length,
  );
}

/** WAV is the one format that every browser can write and play, with no padding before the sound. */
function encode(samples: Float32Array): Uint8Array {
  const whole = Int16Array.from(samples, (sample) => Math.round(sample * MAX_16_BITS));
  const wav = new WaveFile();
  wav.fromScratch(1, SAMPLE_RATE, '16', whole);
  return wav.toBuffer();
}

/** Trims and evens any recording that the browser can play. */
export async function tidyFile(file: Uint8Array): Promise<TidyFile | Refusal> {
  const sound = await decode(file).catch(() => undefined);
  if (!sound) return refusal('clipNotSound');
  const tidied = tidy(sound);
  if (!tidied) return refusal('clipSilent');
  const { samples, ...facts } = tidied;
  return refuseClipLength(samples.length / SAMPLE_RATE) ?? { ...facts, bytes: encode(samples) };
}
