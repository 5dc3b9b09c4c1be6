import { letterOf, type Ball } from '@bingo-hall/shared/cards';
import { CALL_WORDS, GEEZ_LETTERS, numberInWords } from '@bingo-hall/shared/voices';
import type { Announcement, Voice } from '../src/audio/clip-names';

/** What espeak-ng is given. Text in [[ ]] is phonemes. Machine-made; no native speaker has heard it. */
export interface Speaker {
  readonly espeakVoice: string;
  readonly call: (ball: Ball) => string;
  readonly announcements: Record<Announcement, string>;
}

const amharic = (espeakVoice: string): Speaker => ({
  espeakVoice,
  // Digits, since espeak-ng puts false vowels into the Ge'ez number words.
  call: (ball) => `${GEEZ_LETTERS[letterOf(ball)]}, ${ball}`,
  announcements: CALL_WORDS.am.announcements,
});

const OROMO_LETTERS = { ...CALL_WORDS.om.letters, I: "[['aj]]" };

const oromo: Speaker = {
  espeakVoice: 'om',
  // Words, since espeak-ng reads Oromo digits wrongly.
  call: (ball) => `${OROMO_LETTERS[letterOf(ball)]}, ${numberInWords(ball, 'om')}`,
  announcements: CALL_WORDS.om.announcements,
};

// espeak-ng 1.51 has no Tigrinya, so the Amharic voice is given phonemes.
const TIGRINYA_UNITS =
  "h'ad@ kyl'yt:@ s@l'@st@ ?arb'a?t@ ham'uSt@ Syd'uSt@ S@w?'at@ S@m'ont@ tyS?'at@".split(' ');
const TIGRINYA_TENS = "?as'@rt@ ?'ysra s@l'asa ?arb?'a h'amsa s'usa s@b?'a".split(' ');

function tigrinyaNumber(ball: Ball): string {
  const ten = TIGRINYA_TENS[Math.floor(ball / 10) - 1];
  const unit = TIGRINYA_UNITS[(ball % 10) - 1];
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
