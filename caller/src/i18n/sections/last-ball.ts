import type { Catalogue } from '../languages';
import { need, section } from '../loading';

const LOADERS = import.meta.glob<Catalogue['lastBall']>('../catalogues/*.ts', {
  query: '?section=lastBall',
  import: 'lastBall',
});

export const lastBallText = need(section(LOADERS));
