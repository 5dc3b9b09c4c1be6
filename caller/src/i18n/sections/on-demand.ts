import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['onDemand']>('../catalogues/*.ts', {
  query: '?section=onDemand',
  import: 'onDemand',
  eager: true,
});

export const onDemandText = (): Catalogue['onDemand'] => inLanguage(FILES);
