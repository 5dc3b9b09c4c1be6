import { inLanguage, type Catalogues } from '../languages';

const FILES = import.meta.glob<Catalogues['am']['mobileNotice']>('../catalogues/am.ts', {
  query: '?section=mobileNotice',
  import: 'mobileNotice',
  eager: true,
});

export const MOBILE_NOTICE = inLanguage(FILES, 'am');
