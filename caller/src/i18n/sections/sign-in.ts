import type { Language } from '@bingo-hall/shared/words';
import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['signIn']>('../catalogues/*.ts', {
  query: '?section=signIn',
  import: 'signIn',
  eager: true,
});

/** The few words that the first page needs. They come with its script, in every language. */
export const signInText = (code?: Language): Catalogue['signIn'] => inLanguage(FILES, code);
