import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['lateCards']>('../catalogues/*.ts', {
  query: '?section=lateCards',
  import: 'lateCards',
});

export const lateCardsText = need(section(LOADERS));
