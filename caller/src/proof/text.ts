import type { Language } from '@bingo-hall/shared/words';
import { language } from '../i18n/text';
import { amharic } from './amharic';
import { english, type ProofCatalogue } from './english';

const CATALOGUES: Record<Language, ProofCatalogue> = { en: english, am: amharic };

export function proofText(): ProofCatalogue {
  return CATALOGUES[language.value];
}
