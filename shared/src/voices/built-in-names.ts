import type { Language } from '../words';
import type { Voice } from './clips';

export const VOICE_NAMES: Readonly<Record<Language, Record<Voice, string>>> = {
  en: {
    male: 'Amharic Male',
    female: 'Amharic Female',
    oromo: 'Afaan Oromoo',
    male1: 'Amharic Male 2',
    tig: 'Tigrinya',
  },
  am: {
    male: 'አማርኛ ወንድ',
    female: 'አማርኛ ሴት',
    oromo: 'አፋን ኦሮሞ',
    male1: 'አማርኛ ወንድ 2',
    tig: 'ትግርኛ',
  },
};
