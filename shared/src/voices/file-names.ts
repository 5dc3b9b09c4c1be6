import { BALL_COUNT, ballLabel, letterOf, type Letter } from '../cards';
import { refusal, type Refusal } from '../refusals';
import { announcementNamed } from './announcement-names';
import { GEEZ_LETTERS } from './call-words';

// Windows hides endings, so a renamed file often has two.
const ENDINGS = /(\.([a-z][a-z\d]{1,3}|3gpp?2?|3g2)){1,3}$/;
/** Anything longer is no file's name, and is not worth searching. */
const MAX_NAME_LENGTH = 255;

export const partsOfPath = (path: string): string[] => path.split(/[/\\]/);

/** What macOS and Windows leave in folders and zips. */
export function isSystemFile(path: string): boolean {
  return partsOfPath(path).some((part) =>
    /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/i.test(part),
  );
}

/** A file's name in lower case, without its folder and endings. */
export function stemOf(path: string): string {
  const name = partsOfPath(path).at(-1) ?? '';
  if (name.length > MAX_NAME_LENGTH) return '';
  return name.normalize('NFKC').toLowerCase().trim().replace(ENDINGS, '').trim();
}

export function withoutSeparators(text: string): string {
  return text.replace(/[\s._\p{Pd}]/gu, '');
}

/** How a column's letter is written in a stem. People type a zero for the letter O. */
export function spellingsOf(letter: Letter): string[] {
  return [letter.toLowerCase(), GEEZ_LETTERS[letter], ...(letter === 'O' ? ['0'] : [])];
}

const BALL = /^([bingo]|ቢ|አይ|ኤን|ጂ|ኦ|0(?!\d))?[\s._\p{Pd}]*(\d{1,3})$/u;

/** The ball of a name that is just a number, with or without its letter. */
export function ballOfStem(stem: string): string | Refusal {
  const [, letter, digits] = BALL.exec(stem) ?? [];
  if (digits === undefined) return refusal('clipNameUnknown');
  const ball = Number(digits);
  if (ball < 1 || ball > BALL_COUNT) return refusal('clipNameNoBall', ball);
  return letter === undefined || spellingsOf(letterOf(ball)).includes(letter)
    ? ballLabel(ball)
    : refusal('clipNameWrongLetter', ball, letterOf(ball));
}

/** The clip that a file is named for, taken alone: `B5` for `B5.mp3`, `b-5.wav` or `calls/05.m4a`. */
export function clipOfFile(path: string): string | Refusal {
  const stem = stemOf(path);
  return announcementNamed(stem)?.clip ?? ballOfStem(stem);
}
