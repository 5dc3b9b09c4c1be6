import type { Voice } from './clips';

export const AMHARIC_VOICE_NAMES: Record<Voice, string> = {
  male: 'አማርኛ ወንድ',
  female: 'አማርኛ ሴት',
  oromo: 'አፋን ኦሮሞ',
  male1: 'አማርኛ ወንድ 2',
  tig: 'ትግርኛ',
};
