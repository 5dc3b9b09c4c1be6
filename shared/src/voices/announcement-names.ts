import { CALL_WORDS } from './call-words';
import type { AnyAnnouncement } from './extra-clips';

/** What other callers name these files, the plainest first. A word that has two meanings is left out. */
const USUAL_NAMES: Readonly<Record<AnyAnnouncement, string>> = {
  started:
    'game started, game start, start game, start, begin, game begin, ጨዋታው ተጀመረ, ጨዋታው ጀምሯል, ተጀምሯል, ጀምር',
  paused:
    'game paused, game pause, pause game, pause, game stopped, game stop, stop game, stopped, stop, ቆሟል, አቁም',
  winner: 'win, won, good bingo, you win, you won, bingo winner, winner card, good, አሸንፏል, አሸናፊ',
  'not-winner':
    'no winner, not a winner, no bingo, not bingo, bad bingo, no win, not win, lose, loser, lost, you lose, not good, አላሸነፈም',
  'not-in-game':
    'not registered, card not registered, not register, not reg, unregistered, card not found, cartela not found, not found, አልተመዘገበም',
  locked: 'card locked, locked card, lock, blocked, card blocked, blocked card, block, ታስሯል, ይታሰር',
  resumed: 'game resumed, game resume, resume game, resume, continue, ቀጥሏል, ቀጥል',
  finished:
    'game finished, game finish, finish, game over, game ended, game end, end game, ended, end, ጨዋታው ተጠናቋል, ጨዋታው አለቀ, አልቋል',
  late: 'late bingo, too late, ዘግይቷል',
  shuffle: 'shuffling, በዉዝ, በውዝ',
  bonus: 'bonus win, ቦነስ',
  jackpot: 'jackpot win, ጃክፖት',
};

export interface NamedAnnouncement {
  readonly clip: AnyAnnouncement;
  /** Of two files for one announcement, the lower rank has the plainer name. */
  readonly rank: number;
}

/** Its letters and digits, less a word that only says that it is a sound. */
function keyOf(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, '').replace(/(sound|audio|voice)$/, '');
}

const BY_NAME = new Map<string, NamedAnnouncement>(
  (Object.keys(USUAL_NAMES) as AnyAnnouncement[]).flatMap((clip) => {
    const spoken = Object.values(CALL_WORDS).map(({ announcements }) => announcements[clip]);
    const names = [clip, ...spoken, ...USUAL_NAMES[clip].split(',')];
    return names.map((name, rank) => [keyOf(name), { clip, rank }] as const);
  }),
);

/** Takes a file's name in lower case, without its ending. */
export function announcementNamed(stem: string): NamedAnnouncement | undefined {
  return BY_NAME.get(keyOf(stem));
}
