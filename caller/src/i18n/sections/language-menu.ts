import type { ScreenLanguage } from '@bingo-hall/shared/words';
import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['languageMenu']>('../catalogues/*.ts', {
  query: '?section=languageMenu',
  import: 'languageMenu',
  eager: true,
});

export const languageMenuText = (code: ScreenLanguage): Catalogue['languageMenu'] =>
  inLanguage(FILES, code);
