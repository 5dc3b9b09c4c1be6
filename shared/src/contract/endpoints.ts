import type { Right } from '../access';

export interface Endpoint {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: string;
  readonly right: Right;
}

/** Apart from the schemas, so that the caller can ship the routes without shipping zod. */
export const ENDPOINTS = {
  current: { method: 'GET', path: '/current', right: 'public' },
  capabilities: { method: 'GET', path: '/capabilities', right: 'public' },

  login: { method: 'POST', path: '/admin/login', right: 'public' },
  logout: { method: 'POST', path: '/admin/logout', right: 'read-own-hall' },
  validateToken: { method: 'GET', path: '/admin/validate-token', right: 'read-own-hall' },
  gate: { method: 'POST', path: '/admin/gate', right: 'play' },
  register: { method: 'POST', path: '/admin/canine/secure/register', right: 'register-accounts' },
  issueBonusTicket: { method: 'POST', path: '/bonus-site/ticket', right: 'play' },
  redeemBonusTicket: { method: 'POST', path: '/bonus-site/redeem', right: 'public' },

  getCards: { method: 'GET', path: '/card/getCards', right: 'optional-sign-in' },
  getCard: { method: 'GET', path: '/card/:paletteNumber', right: 'play' },

  commitment: { method: 'GET', path: '/game/commitment', right: 'play' },
  startGame: { method: 'POST', path: '/game/start', right: 'play' },
  getGame: { method: 'GET', path: '/game/:gameId', right: 'play' },
  postEvents: { method: 'POST', path: '/game/:gameId/events', right: 'play' },
  isWinner: { method: 'POST', path: '/game/isWinner/:gameId/:cardNumber', right: 'play' },
  endGame: { method: 'POST', path: '/game/:gameId/end', right: 'play' },
  proof: { method: 'GET', path: '/game/:gameId/proof', right: 'public' },

  jackpotInfo: { method: 'GET', path: '/admin/jackpot-info', right: 'play' },
  updateJackpot: { method: 'POST', path: '/admin/update-jackpot-settings', right: 'play' },

  stats: { method: 'GET', path: '/admin/stats', right: 'read-own-hall' },
  myGames: { method: 'GET', path: '/admin/myGames', right: 'read-own-hall' },
} as const satisfies Record<string, Endpoint>;

export type EndpointName = keyof typeof ENDPOINTS;

/** What this server offers beyond the base API. A backend without `/capabilities` has none. */
export const CAPABILITIES = [
  'idempotency-keys',
  'logout',
  'gates',
  'game-events',
  'draw-proof',
  'list-queries',
  'bonus-tickets',
] as const;
export type Capability = (typeof CAPABILITIES)[number];
