import { SPOKEN_CLIPS, type Announcement } from './clips';

/** Only a hall's own voice can have these. No built-in voice speaks them. */
export const EXTRA_ANNOUNCEMENTS = [
  'resumed',
  'finished',
  'late',
  'shuffle',
  'bonus',
  'jackpot',
] as const;
export type AnyAnnouncement = Announcement | (typeof EXTRA_ANNOUNCEMENTS)[number];

/** Every clip that a hall's own voice has a place for. */
export const OWN_CLIPS: readonly string[] = [...SPOKEN_CLIPS, ...EXTRA_ANNOUNCEMENTS];
