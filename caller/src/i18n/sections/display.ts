import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['display']>('../catalogues/*.ts', {
  query: '?section=display',
  import: 'display',
});

export const displayText = need(section(LOADERS));
