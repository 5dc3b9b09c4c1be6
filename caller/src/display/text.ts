import type { Language } from '@bingo-hall/shared/words';
import { language } from '../i18n/text';

const english = {
  waiting: "Waiting for the operator's window",
  howTo:
    'Open the setup screen or a game in this browser. Drag this window to the television, and double-click it or press F for full screen.',
  sold: 'Cards sold',
  noneSold: 'Choose your cards for the next game',
  page: (page: number, of: number) => `${page} of ${of}`,
  bet: 'Bet',
  commitment: 'Commitment to the next draw. Take a photo, and compare it after the game.',
  scan: (game?: number) => `Scan to check ${game ? `game ${game}` : 'the last game'}`,
};

const amharic: typeof english = {
  waiting: 'የአጫዋቹን መስኮት በመጠበቅ ላይ',
  howTo:
    'በዚህ ብራውዘር የዝግጅት ገጹን ወይም ጨዋታ ይክፈቱ። ይህን መስኮት ወደ ቴሌቪዥኑ ጎትተው ለሙሉ ስክሪን ሁለቴ ጠቅ ያድርጉት ወይም F ይጫኑ።',
  sold: 'የተሸጡ ካርቴላዎች',
  noneSold: 'ለቀጣዩ ጨዋታ ካርቴላ ይምረጡ',
  page: (page, of) => `${page} ከ${of}`,
  bet: 'መደብ',
  commitment: 'የቀጣዩ ዕጣ ማኅተም። ፎቶ አንስተው ከጨዋታው በኋላ ያመሳክሩት።',
  scan: (game) => `${game ? `ጨዋታ ${game}ን` : 'ያለፈውን ጨዋታ'} ለማረጋገጥ ስካን ያድርጉ`,
};

const CATALOGUES: Record<Language, typeof english> = { en: english, am: amharic };

export function displayText(): typeof english {
  return CATALOGUES[language.value];
}
