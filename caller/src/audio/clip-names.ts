import type { Voice } from '@bingo-hall/shared/voices';

export { ANNOUNCEMENTS, SPOKEN_CLIPS, VOICES } from '@bingo-hall/shared/voices';
export type { Announcement, AnyAnnouncement, Voice } from '@bingo-hall/shared/voices';

export const EFFECTS = ['win', 'lose', 'shuffle'] as const;
export type Effect = (typeof EFFECTS)[number];

export const SHUFFLE_SECONDS = 12;

export function clipPath(folder: Voice | 'effects', name: string): string {
  return `static/audio/${folder}/${name}.m4a`;
}
