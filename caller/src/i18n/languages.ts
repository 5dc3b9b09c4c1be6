import { SCREEN_LANGUAGES, screenLanguageOf, type ScreenLanguage } from '@bingo-hall/shared/words';
import { oneOf, stored } from '../storage/stored';

export type Catalogue = typeof import('./catalogues/en');

/** Fails the type check when a language has no catalogue, or its catalogue lacks a section. */
type Complete<Listed extends Record<ScreenLanguage, Catalogue>> = Listed;

/** A language is a file in `catalogues`, named by its code, and a line here. */
export type Catalogues = Complete<{
  en: Catalogue;
  am: typeof import('./catalogues/am');
  om: typeof import('./catalogues/om');
  ti: typeof import('./catalogues/ti');
}>;

/** The language that was chosen. Its words may still be on their way. */
export const language = stored<ScreenLanguage>(
  'language',
  oneOf(SCREEN_LANGUAGES),
  screenLanguageOf(navigator.language),
);

/** Picks a language's entry from what `import.meta.glob` found in `catalogues`. */
export function inLanguage<Entry>(files: Record<string, Entry>, code: ScreenLanguage): Entry {
  return Object.entries(files).find(([path]) => path.endsWith(`/${code}.ts`))?.[1] as Entry;
}
