import { BALL_COUNT, ballLabel, letterOf, type Letter } from '../cards';
import { refusal, type Refusal } from '../refusals';
import { ANNOUNCEMENTS } from './clips';

const AMHARIC_LETTERS: Readonly<Record<string, Letter>> = {
  ቢ: 'B',
  አይ: 'I',
  ኤን: 'N',
  ጂ: 'G',
  ኦ: 'O',
};

// Windows hides endings, so a renamed file often has two.
const ENDINGS = /(\.([a-z][a-z\d]{1,3}|3gpp?))+$/;
const BALL = /^([bingo]|ቢ|አይ|ኤን|ጂ|ኦ)?[\s._\p{Pd}]*(\d{1,3})$/u;
const SEPARATORS = /[\s._\p{Pd}]/gu;

const partsOf = (path: string): string[] => path.split(/[/\\]/);

/** What macOS and Windows leave in folders and zips. */
export function isSystemFile(path: string): boolean {
  return partsOf(path).some((part) =>
    /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/i.test(part),
  );
}

/** The clip that a file is named for: `B5` for `B5.mp3`, `b-5.wav`, `calls/05.m4a` and the like. */
export function clipOfFile(path: string): string | Refusal {
  const fileName = partsOf(path).at(-1) ?? '';
  const stem = fileName.normalize('NFKC').toLowerCase().trim().replace(ENDINGS, '').trim();

  const words = stem.replace(SEPARATORS, '');
  const announcement = ANNOUNCEMENTS.find((name) => name.replace(SEPARATORS, '') === words);
  if (announcement) return announcement;

  const [, letter, digits] = BALL.exec(stem) ?? [];
  if (digits === undefined) return refusal('clipNameUnknown');
  const ball = Number(digits);
  if (ball < 1 || ball > BALL_COUNT) return refusal('clipNameNoBall', ball);
  const isUnderItsLetter =
    letter === undefined || (AMHARIC_LETTERS[letter] ?? letter.toUpperCase()) === letterOf(ball);
  return isUnderItsLetter ? ballLabel(ball) : refusal('clipNameWrongLetter', ball, letterOf(ball));
}
