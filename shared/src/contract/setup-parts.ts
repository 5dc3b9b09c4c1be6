/** In the order of their stamps. */
export const SETUP_PARTS = [
  'nextGame',
  'jackpot',
  'seedHash',
  'deckId',
  'openGames',
  'voidRequests',
  'patterns',
  'voices',
] as const;
export type SetupPart = (typeof SETUP_PARTS)[number];

export const OPEN_GAMES_LISTED = 100;
export const VOID_REQUESTS_LISTED = 3;
