import { MAX_CLIP_SECONDS } from '@bingo-hall/shared/voices';
import { findSpeech } from '../sound/speech';

/** Longer than the breath between a letter and its number. */
const CLOSING_QUIET_SECONDS = 0.9;
const PATIENCE_SECONDS = 5;

/** Whether a recording with these levels so far can stop by itself. */
export function isTakeOver(levels: readonly number[], frameSeconds: number): boolean {
  const seconds = levels.length * frameSeconds;
  const speech = findSpeech(levels, frameSeconds);
  if (!speech || speech.isSteady) return seconds >= PATIENCE_SECONDS;
  return seconds - speech.to * frameSeconds >= CLOSING_QUIET_SECONDS || seconds >= MAX_CLIP_SECONDS;
}
