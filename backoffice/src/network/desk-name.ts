import { PATHS } from '@bingo-hall/shared/sites';

/** Which of the network's three screens the address names, if any. */
export const DESK_NAME = (['admin', 'hosts', 'reseller'] as const).find((name) =>
  `${location.pathname}/`.startsWith(`${PATHS.backoffice[name]}/`),
);
