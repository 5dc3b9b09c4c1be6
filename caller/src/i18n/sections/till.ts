import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['till']>('../catalogues/*.ts', {
  query: '?section=till',
  import: 'till',
});

export const tillText = need(section(LOADERS));
