import { languageOf, type Language } from '@bingo-hall/shared/words';
import type { english } from './english';

export type Catalogue = typeof english;

/** A new language needs its catalogue, and a line here. Only the chosen one is fetched. */
export const CATALOGUES: Record<Language, { name: string; load: () => Promise<Catalogue> }> = {
  en: { name: 'English', load: async () => (await import('./english')).english },
  am: { name: 'አማርኛ', load: async () => (await import('./amharic')).amharic },
};

const loaded = new Map<Language, Catalogue>();

export async function loadCatalogue(language: Language): Promise<void> {
  loaded.set(language, await CATALOGUES[language].load());
}

export function catalogueOf(language: Language): Catalogue {
  const catalogue = loaded.get(language);
  if (!catalogue) throw new Error('A page was shown before its words had loaded');
  return catalogue;
}

/** The caller and the back office keep the language under the same key. */
export function storedLanguage(): Language {
  return languageOf(localStorage.getItem('language') ?? navigator.language);
}

export function storeLanguage(language: Language): void {
  localStorage.setItem('language', language);
}
