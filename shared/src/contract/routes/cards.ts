import type { Endpoints } from './endpoint';

export const CARD_ENDPOINTS = {
  getCards: { method: 'GET', path: '/card/getCards', right: 'optional-sign-in' },
  getCard: { method: 'GET', path: '/card/:paletteNumber', right: 'play' },
  currentDeck: { method: 'GET', path: '/deck', right: 'play' },
  getDeck: { method: 'GET', path: '/deck/:deckId', right: 'play' },
  saveDeck: { method: 'PUT', path: '/deck', right: 'settings', maxBodyBytes: 1_048_576 },
} as const satisfies Endpoints;
