import type { Voice } from './clips';

export const ENGLISH_VOICE_NAMES: Record<Voice, string> = {
  male: 'Amharic Male',
  female: 'Amharic Female',
  oromo: 'Afaan Oromoo',
  male1: 'Amharic Male 2',
  tig: 'Tigrinya',
};
