import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { refuseName } from '../names';
import { refusal, type Refusal } from '../refusals';
import { VOICE_NAMES } from './built-in-names';
import { MAX_CLIP_MEGABYTES, MAX_CLIP_SECONDS, MEGABYTE } from './limits';

export function refuseVoiceName(name: string, taken: readonly string[]): Refusal | undefined {
  const builtIn = Object.values(VOICE_NAMES).flatMap((names) => Object.values(names));
  return refuseName(name, builtIn, taken);
}

export function refuseClipSize(bytes: number): Refusal | undefined {
  return bytes > MAX_CLIP_MEGABYTES * MEGABYTE
    ? refusal('clipTooLarge', MAX_CLIP_MEGABYTES)
    : undefined;
}

export function refuseClipLength(seconds: number): Refusal | undefined {
  return seconds > MAX_CLIP_SECONDS
    ? refusal('clipTooLong', Math.ceil(seconds), MAX_CLIP_SECONDS)
    : undefined;
}

/** Follows from the content, so a browser can tell what it need not send or fetch again. */
export function clipVersion(audio: Uint8Array): string {
  return bytesToHex(sha256(audio)).slice(0, 16);
}
