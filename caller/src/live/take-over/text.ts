import type { Language } from '@bingo-hall/shared/words';
import { language } from '../../i18n/text';

const english = {
  title: 'Which ball did the hall hear last?',
  warning:
    'This game was on another device, and may have gone on there. Ask the players, and ask whether a prize was paid.',
  recorded: (call: number) => `The last ball on record, call ${call}`,
  confirm: (ball: string) => `${ball} was the last`,
  confirmNone: 'No ball was called',
  later: 'Or type a later ball that the hall heard',
  submit: 'Go to this ball',
  notABall: 'Type a ball from 1 to 75.',
  earlier: (ball: string) => `${ball} was called earlier, and the calls on record stand.`,
  skip: (count: number, ball: string) => `Mark ${count} more balls as called, up to ${ball}`,
  skipWarning: 'This cannot be undone. Check the number first.',
};

const amharic: typeof english = {
  title: 'አዳራሹ መጨረሻ የሰማው ቁጥር የትኛው ነው?',
  warning: 'ይህ ጨዋታ በሌላ መሣሪያ ላይ ነበር፤ እዚያም ቀጥሎ ሊሆን ይችላል። ተጫዋቾቹን ይጠይቁ፤ ደራሽ ተከፍሎ እንደሆነም ያጣሩ።',
  recorded: (call) => `የተመዘገበው የመጨረሻ ቁጥር፣ ${call}ኛ ጥሪ`,
  confirm: (ball) => `የመጨረሻው ${ball} ነው`,
  confirmNone: 'ምንም ቁጥር አልተጠራም',
  later: 'ወይም ከዚያ በኋላ የተሰማውን ቁጥር ይጻፉ',
  submit: 'ወደዚህ ቁጥር ሂድ',
  notABall: 'ከ1 እስከ 75 ያለ ቁጥር ይጻፉ።',
  earlier: (ball) => `${ball} ቀደም ብሎ ተጠርቷል፤ የተመዘገቡት ጥሪዎች ይጸናሉ።`,
  skip: (count, ball) => `እስከ ${ball} ያሉትን ${count} ቁጥሮች እንደተጠሩ መዝግብ`,
  skipWarning: 'ይህ አይመለስም። መጀመሪያ ቁጥሩን ያረጋግጡ።',
};

const CATALOGUES: Record<Language, typeof english> = { en: english, am: amharic };

export function lastBallText(): typeof english {
  return CATALOGUES[language.value];
}
