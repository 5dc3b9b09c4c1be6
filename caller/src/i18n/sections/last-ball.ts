import { inLanguage, type Catalogue } from '../languages';

const FILES = import.meta.glob<Catalogue['lastBall']>('../catalogues/*.ts', {
  query: '?section=lastBall',
  import: 'lastBall',
  eager: true,
});

export const lastBallText = (): Catalogue['lastBall'] => inLanguage(FILES);
