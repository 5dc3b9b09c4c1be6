import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['proof']>('../catalogues/*.ts', {
  query: '?section=proof',
  import: 'proof',
  eager: true,
});

export const proofText = (): Catalogue['proof'] => inLanguage(FILES);
