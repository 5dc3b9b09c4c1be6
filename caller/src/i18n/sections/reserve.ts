import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['reserve']>('../catalogues/*.ts', {
  query: '?section=reserve',
  import: 'reserve',
  eager: true,
});

export const reserveText = (): Catalogue['reserve'] => inLanguage(FILES);
