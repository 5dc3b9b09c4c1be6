import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['offers']>('../catalogues/*.ts', {
  query: '?section=offers',
  import: 'offers',
});

export const offersText = need(section(LOADERS));
