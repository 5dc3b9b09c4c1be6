import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['room']>('../catalogues/*.ts', {
  query: '?section=room',
  import: 'room',
  eager: true,
});

export const roomText = (): Catalogue['room'] => inLanguage(FILES);
