import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['offers']>('../catalogues/*.ts', {
  query: '?section=offers',
  import: 'offers',
  eager: true,
});

export const offersText = (): Catalogue['offers'] => inLanguage(FILES);
