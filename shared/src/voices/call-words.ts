// What a voice says, for the studio's prompts and the built-in clips. Machine-made and unreviewed.
import { letterOf, parseBall, type Ball, type Letter } from '../cards';
import type { Voice } from './clips';
import type { AnyAnnouncement } from './extra-clips';

export type VoiceLanguage = 'am' | 'om' | 'ti';

export const VOICE_LANGUAGES: Readonly<Record<Voice, VoiceLanguage>> = {
  male: 'am',
  female: 'am',
  male1: 'am',
  oromo: 'om',
  tig: 'ti',
};

export const GEEZ_LETTERS: Readonly<Record<Letter, string>> = {
  B: 'ቢ',
  I: 'አይ',
  N: 'ኤን',
  G: 'ጂ',
  O: 'ኦ',
};

interface CallWords {
  readonly letters: Readonly<Record<Letter, string>>;
  /** One to nine, and ten to seventy, parted by spaces. */
  readonly units: string;
  readonly tens: string;
  readonly teen: (unit: string) => string;
  readonly compound: (ten: string, unit: string) => string;
  readonly announcements: Readonly<Record<AnyAnnouncement, string>>;
}

export const CALL_WORDS: Readonly<Record<VoiceLanguage, CallWords>> = {
  am: {
    letters: GEEZ_LETTERS,
    units: 'አንድ ሁለት ሶስት አራት አምስት ስድስት ሰባት ስምንት ዘጠኝ',
    tens: 'አስር ሃያ ሰላሳ አርባ ሃምሳ ስልሳ ሰባ',
    teen: (unit) => `አስራ ${unit}`,
    compound: (ten, unit) => `${ten} ${unit}`,
    announcements: {
      started: 'ጨዋታው ተጀምሯል',
      paused: 'ጨዋታው ቆሟል',
      winner: 'ካርቴላው አሸንፏል',
      'not-winner': 'ካርቴላው አላሸነፈም',
      'not-in-game': 'ካርቴላው አልተመዘገበም',
      locked: 'ካርቴላው ታስሯል',
      resumed: 'ጨዋታው ቀጥሏል',
      finished: 'ጨዋታው አልቋል',
      late: 'ካርቴላው ዘግይቷል',
      shuffle: 'ኳሶቹ እየተበወዙ ነው',
      bonus: 'ቦነስ አግኝቷል',
      jackpot: 'ጃክፖት አሸንፏል',
    },
  },
  om: {
    letters: { B: 'bii', I: 'aayi', N: 'en', G: 'jii', O: 'oo' },
    units: 'tokko lama sadii afur shan jaha torba saddeet sagal',
    tens: 'kudhan digdama soddoma afurtama shantama jaatama torbaatama',
    teen: (unit) => `kudha ${unit}`,
    compound: (ten, unit) => `${ten.replace(/a$/, 'ii')} ${unit}`,
    announcements: {
      started: 'taphni jalqabeera',
      paused: 'taphni dhaabbateera',
      winner: 'kaartellaan injifateera',
      'not-winner': 'kaartellaan hin injifanne',
      'not-in-game': 'kaartellaan hin galmoofne',
      locked: 'kaartellaan cufameera',
      resumed: 'taphni itti fufeera',
      finished: 'taphni xumurameera',
      late: 'kaartellaan barfateera',
      shuffle: 'kubbaan wal makamaa jira',
      bonus: 'boonasii argateera',
      jackpot: 'jaakpootii injifateera',
    },
  },
  ti: {
    letters: GEEZ_LETTERS,
    units: 'ሓደ ክልተ ሰለስተ ኣርባዕተ ሓሙሽተ ሽዱሽተ ሸውዓተ ሸሞንተ ትሽዓተ',
    tens: 'ዓሰርተ ዕስራ ሰላሳ ኣርብዓ ሓምሳ ሱሳ ሰብዓ',
    teen: (unit) => `ዓሰርተ ${unit}`,
    compound: (ten, unit) => `${ten}ን ${unit}ን`,
    announcements: {
      started: 'ጸወታ ተጀሚሩ',
      paused: 'ጸወታ ደው ኢሉ',
      winner: 'ካርቴላ ተዓዊቱ',
      'not-winner': 'ካርቴላ ኣይተዓወተን',
      'not-in-game': 'ካርቴላ ኣይተመዝገበን',
      locked: 'ካርቴላ ተኣሲሩ',
      resumed: 'ጸወታ ቀጺሉ',
      finished: 'ጸወታ ተወዲኡ',
      late: 'ካርቴላ ደንጉዩ',
      shuffle: 'ኩዕሶታት ይሕወሳ ኣለዋ',
      bonus: 'ቦነስ ረኺቡ',
      jackpot: 'ጃክፖት ተዓዊቱ',
    },
  },
};

export function numberInWords(ball: Ball, language: VoiceLanguage): string {
  const { units, tens, teen, compound } = CALL_WORDS[language];
  const ten = tens.split(' ')[Math.floor(ball / 10) - 1];
  const unit = units.split(' ')[(ball % 10) - 1];
  if (!ten || !unit) return ten ?? unit ?? '';
  return ball < 20 ? teen(unit) : compound(ten, unit);
}

/** What is said in a clip such as `B12` or `winner`. */
export function wordsOfClip(clip: string, language: VoiceLanguage): string {
  const { letters, announcements } = CALL_WORDS[language];
  const ball = parseBall(clip);
  return ball === undefined
    ? announcements[clip as AnyAnnouncement]
    : `${letters[letterOf(ball)]} ${numberInWords(ball, language)}`;
}
