import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['player']>('../catalogues/*.ts', {
  query: '?section=player',
  import: 'player',
});

export const playerText = need(section(LOADERS));
