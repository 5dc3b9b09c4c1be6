import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['lateCards']>('../catalogues/*.ts', {
  query: '?section=lateCards',
  import: 'lateCards',
  eager: true,
});

export const lateCardsText = (): Catalogue['lateCards'] => inLanguage(FILES);
