import { languageOf, LANGUAGES, type Language } from '@bingo-hall/shared/words';
import { oneOf, stored } from '../storage/stored';

export type Catalogue = typeof import('./catalogues/en');

/** Fails the type check when a language has no catalogue, or its catalogue lacks a section. */
type Complete<Listed extends Record<Language, Catalogue>> = Listed;

/** A language is a file in `catalogues`, named by its code, and a line here. */
export type Catalogues = Complete<{
  en: Catalogue;
  am: typeof import('./catalogues/am');
}>;

export const language = stored<Language>(
  'language',
  oneOf(LANGUAGES),
  languageOf(navigator.language),
);

/** Picks a language's entry from what `import.meta.glob` found in `catalogues`. */
export function inLanguage<Entry>(files: Record<string, Entry>, code = language.value): Entry {
  return Object.entries(files).find(([path]) => path.endsWith(`/${code}.ts`))?.[1] as Entry;
}
