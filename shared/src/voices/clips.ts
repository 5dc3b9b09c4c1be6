import { ALL_BALLS, ballLabel } from '../cards';

export const VOICES = ['male', 'female', 'oromo', 'male1', 'tig'] as const;
/** A built-in voice. */
export type Voice = (typeof VOICES)[number];
export const DEFAULT_VOICE: Voice = 'female';

export const ANNOUNCEMENTS = [
  'started',
  'paused',
  'winner',
  'not-winner',
  'not-in-game',
  'locked',
] as const;
export type Announcement = (typeof ANNOUNCEMENTS)[number];

/** What every built-in voice has a clip of: `B1` to `O75`, and the announcements. */
export const SPOKEN_CLIPS: readonly string[] = [...ALL_BALLS.map(ballLabel), ...ANNOUNCEMENTS];

export function isBuiltInVoice(value: string): value is Voice {
  return VOICES.some((voice) => voice === value);
}
