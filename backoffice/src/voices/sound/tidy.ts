import { findSpeech, fromDecibels, levelOf } from './speech';

/** Holds all that a hall's loudspeaker gives of a voice, in 48 kB a second. */
export const SAMPLE_RATE = 24_000;

const FRAME_SECONDS = 0.01;
/** A call is scheduled by its first sample, so little may come before the voice. */
const LEAD_SECONDS = 0.02;
const TAIL_SECONDS = 0.1;
const FADE_SECONDS = 0.01;
/** Speech at this level is about as loud as the built-in voices. */
const TARGET_LEVEL = fromDecibels(-19);
const MAX_PEAK = fromDecibels(-1);
const FULL_SCALE = 0.98;
/** One peak may touch full scale unharmed. Flattened ones stay there. */
const MAX_SHARE_AT_FULL_SCALE = 0.002;

export interface TidySound {
  readonly samples: Float32Array;
  /** It was louder than the microphone could take, which no evening undoes. */
  readonly isClipped: boolean;
  readonly isSteady: boolean;
}

const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

/** Trims the silence at both ends and evens the loudness. Undefined for a silent recording. */
export function tidy(sound: Float32Array): TidySound | undefined {
  const frame = samplesIn(FRAME_SECONDS);
  const levels = Array.from({ length: Math.floor(sound.length / frame) }, (_, index) =>
    levelOf(sound.subarray(index * frame, (index + 1) * frame)),
  );
  const speech = findSpeech(levels, FRAME_SECONDS);
  if (!speech) return undefined;

  const kept = sound.subarray(
    Math.max(0, speech.from * frame - samplesIn(LEAD_SECONDS)),
    speech.to * frame + samplesIn(TAIL_SECONDS),
  );
  const peak = kept.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
  const gain = Math.min(TARGET_LEVEL / speech.level, MAX_PEAK / peak);
  const fadeAt = (index: number): number =>
    Math.min(1, Math.min(index, kept.length - 1 - index) / samplesIn(FADE_SECONDS));
  const atFullScale = kept.filter((sample) => Math.abs(sample) >= FULL_SCALE).length;
  return {
    samples: kept.map((sample, index) => sample * gain * fadeAt(index)),
    isClipped: atFullScale > kept.length * MAX_SHARE_AT_FULL_SCALE,
    isSteady: speech.isSteady,
  };
}
