import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['seed']>('../catalogues/*.ts', {
  query: '?section=seed',
  import: 'seed',
});

export const seedText = need(section(LOADERS));
