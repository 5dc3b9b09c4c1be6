import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['onDemand']>('../catalogues/*.ts', {
  query: '?section=onDemand',
  import: 'onDemand',
});

export const onDemandText = need(section(LOADERS));
