import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['slip']>('../catalogues/*.ts', {
  query: '?section=slip',
  import: 'slip',
});

export const slipText = need(section(LOADERS));
