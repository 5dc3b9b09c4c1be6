import { inLanguage, type Catalogues } from '../languages';

const FILES = import.meta.glob<Catalogues['am']['promotions']>('../catalogues/am.ts', {
  query: '?section=promotions',
  import: 'promotions',
  eager: true,
});

export const PROMOTIONS = inLanguage(FILES, 'am');
