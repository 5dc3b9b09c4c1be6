import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['room']>('../catalogues/*.ts', {
  query: '?section=room',
  import: 'room',
});

export const roomText = need(section(LOADERS));
