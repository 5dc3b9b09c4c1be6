import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['slip']>('../catalogues/*.ts', {
  query: '?section=slip',
  import: 'slip',
  eager: true,
});

export const slipText = (): Catalogue['slip'] => inLanguage(FILES);
