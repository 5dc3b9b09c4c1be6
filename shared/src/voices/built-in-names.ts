import type { Language } from '../words';
import { AMHARIC_VOICE_NAMES } from './amharic-names';
import type { Voice } from './clips';
import { ENGLISH_VOICE_NAMES } from './english-names';

export const VOICE_NAMES: Readonly<Record<Language, Record<Voice, string>>> = {
  en: ENGLISH_VOICE_NAMES,
  am: AMHARIC_VOICE_NAMES,
};
