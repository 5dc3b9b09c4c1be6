import { letterOf, type Ball, type Letter } from '@bingo-hall/shared/cards';
import type { Announcement, Voice } from '../src/audio/clip-names';

/** What espeak-ng is given. Text in [[ ]] is phonemes. Machine-made; no native speaker has heard it. */
export interface Speaker {
  readonly espeakVoice: string;
  readonly call: (ball: Ball) => string;
  readonly announcements: Record<Announcement, string>;
}

const GEEZ_LETTERS: Record<Letter, string> = { B: 'ቢ', I: 'አይ', N: 'ኤን', G: 'ጂ', O: 'ኦ' };

function tensAndUnit(ball: Ball, tens: string[], units: string[]): (string | undefined)[] {
  return [tens[Math.floor(ball / 10) - 1], units[(ball % 10) - 1]];
}

const amharic = (espeakVoice: string): Speaker => ({
  espeakVoice,
  // Digits, since espeak-ng puts false vowels into the Ge'ez number words.
  call: (ball) => `${GEEZ_LETTERS[letterOf(ball)]}, ${ball}`,
  announcements: {
    started: 'ጨዋታው ተጀምሯል',
    paused: 'ጨዋታው ቆሟል',
    winner: 'ካርቴላው አሸንፏል',
    'not-winner': 'ካርቴላው አላሸነፈም',
    'not-in-game': 'ካርቴላው አልተመዘገበም',
    locked: 'ካርቴላው ታስሯል',
  },
});

const OROMO_LETTERS: Record<Letter, string> = {
  B: 'bii',
  I: "[['aj]]",
  N: 'en',
  G: 'jii',
  O: 'oo',
};
const OROMO_UNITS = 'tokko lama sadii afur shan jaha torba saddeet sagal'.split(' ');
const OROMO_TENS = 'kudhan digdama soddoma afurtama shantama jaatama torbaatama'.split(' ');

// Words, since espeak-ng reads Oromo digits wrongly.
function oromoNumber(ball: Ball): string {
  const [ten, unit] = tensAndUnit(ball, OROMO_TENS, OROMO_UNITS);
  if (!ten || !unit) return ten ?? unit ?? '';
  return `${ball < 20 ? 'kudha' : ten.replace(/a$/, 'ii')} ${unit}`;
}

const oromo: Speaker = {
  espeakVoice: 'om',
  call: (ball) => `${OROMO_LETTERS[letterOf(ball)]}, ${oromoNumber(ball)}`,
  announcements: {
    started: 'taphni jalqabeera',
    paused: 'taphni dhaabbateera',
    winner: 'kaartellaan injifateera',
    'not-winner': 'kaartellaan hin injifanne',
    'not-in-game': 'kaartellaan hin galmoofne',
    locked: 'kaartellaan cufameera',
  },
};

// espeak-ng 1.51 has no Tigrinya, so the Amharic voice is given phonemes.
const TIGRINYA_UNITS =
  "h'ad@ kyl'yt:@ s@l'@st@ ?arb'a?t@ ham'uSt@ Syd'uSt@ S@w?'at@ S@m'ont@ tyS?'at@".split(' ');
const TIGRINYA_TENS = "?as'@rt@ ?'ysra s@l'asa ?arb?'a h'amsa s'usa s@b?'a".split(' ');

function tigrinyaNumber(ball: Ball): string {
  const [ten, unit] = tensAndUnit(ball, TIGRINYA_TENS, TIGRINYA_UNITS);
  if (!ten || !unit) return ten ?? unit ?? '';
  return ball < 20 ? `${ten} ${unit}` : `${ten}n ${unit}n`;
}

const tigrinya: Speaker = {
  espeakVoice: 'am+m2',
  call: (ball) => `${GEEZ_LETTERS[letterOf(ball)]}, [[${tigrinyaNumber(ball)}]]`,
  announcements: {
    started: "[[s@w'@ta t@dZ@m'iru]]",
    paused: "[[s@w'@ta d'@w ?'ilu]]",
    winner: "[[kart'ela t@?aw'itu]]",
    'not-winner': "[[kart'ela ?ajt@?aw'@t@n]]",
    'not-in-game': "[[kart'ela ?ajt@m@zg'@b@n]]",
    locked: "[[kart'ela t@?as'iru]]",
  },
};

export const SPEAKERS: Record<Voice, Speaker> = {
  female: amharic('am+f3'),
  male: amharic('am'),
  male1: amharic('am+m3'),
  oromo,
  tig: tigrinya,
};
