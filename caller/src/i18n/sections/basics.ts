import type { Catalogue } from '../languages';
import { section } from '../loading';

export const basics = section(
  import.meta.glob<Catalogue['basics']>('../catalogues/*.ts', {
    query: '?section=basics',
    import: 'basics',
  }),
);
