import { ALL_BALLS, ballLabel } from '@bingo-hall/shared/cards';

export const VOICES = ['male', 'female', 'oromo', 'male1', 'tig'] as const;
export type Voice = (typeof VOICES)[number];

export const ANNOUNCEMENTS = [
  'started',
  'paused',
  'winner',
  'not-winner',
  'not-in-game',
  'locked',
] as const;
export type Announcement = (typeof ANNOUNCEMENTS)[number];

export const EFFECTS = ['win', 'lose', 'shuffle'] as const;
export type Effect = (typeof EFFECTS)[number];

export const SHUFFLE_SECONDS = 12;

/** What every voice has a clip of: `B1` to `O75`, and the announcements. */
export const SPOKEN_CLIPS: readonly string[] = [...ALL_BALLS.map(ballLabel), ...ANNOUNCEMENTS];

export function clipPath(folder: Voice | 'effects', name: string): string {
  return `static/audio/${folder}/${name}.m4a`;
}
