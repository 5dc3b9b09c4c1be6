import type { Endpoints } from './endpoint';

export const CARD_ENDPOINTS = {
  getCards: { method: 'GET', path: '/card/getCards', right: 'optional-sign-in' },
  getCard: { method: 'GET', path: '/card/:paletteNumber', right: 'play' },
} as const satisfies Endpoints;
