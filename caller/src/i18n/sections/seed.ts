import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['seed']>('../catalogues/*.ts', {
  query: '?section=seed',
  import: 'seed',
  eager: true,
});

export const seedText = (): Catalogue['seed'] => inLanguage(FILES);
