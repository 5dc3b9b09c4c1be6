import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['proof']>('../catalogues/*.ts', {
  query: '?section=proof',
  import: 'proof',
});

export const proofText = need(section(LOADERS));
