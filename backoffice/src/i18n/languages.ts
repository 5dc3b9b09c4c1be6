import { languageOf, type Language } from '@bingo-hall/shared/words';
import { amharic } from './amharic';
import { english } from './english';

export type Catalogue = typeof english;

/** A new language needs its catalogue, and a line here. */
export const CATALOGUES: Record<Language, Catalogue> = { en: english, am: amharic };

/** The caller and the back office keep the language under the same key. */
export function storedLanguage(): Language {
  return languageOf(localStorage.getItem('language') ?? navigator.language);
}

export function storeLanguage(language: Language): void {
  localStorage.setItem('language', language);
}
