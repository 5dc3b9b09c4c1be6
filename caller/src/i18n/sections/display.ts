import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['display']>('../catalogues/*.ts', {
  query: '?section=display',
  import: 'display',
  eager: true,
});

export const displayText = (): Catalogue['display'] => inLanguage(FILES);
