import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['player']>('../catalogues/*.ts', {
  query: '?section=player',
  import: 'player',
  eager: true,
});

export const playerText = (): Catalogue['player'] => inLanguage(FILES);
