import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['reserve']>('../catalogues/*.ts', {
  query: '?section=reserve',
  import: 'reserve',
});

export const reserveText = need(section(LOADERS));
