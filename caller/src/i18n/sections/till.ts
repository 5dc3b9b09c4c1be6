import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['till']>('../catalogues/*.ts', {
  query: '?section=till',
  import: 'till',
  eager: true,
});

export const tillText = (): Catalogue['till'] => inLanguage(FILES);
