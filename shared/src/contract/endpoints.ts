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
  nextGame: { method: 'GET', path: '/game/next', right: 'play' },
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
  gameRecord: { method: 'GET', path: '/game/:gameId/record', right: 'read-own-hall' },
  dailyTotals: { method: 'GET', path: '/admin/daily-totals', right: 'read-own-hall' },
  walletStatement: { method: 'GET', path: '/admin/wallet-statement', right: 'read-own-hall' },
  shiftCloses: { method: 'GET', path: '/admin/shift-closes', right: 'read-own-hall' },
  shiftClose: { method: 'GET', path: '/admin/shift-closes/:id', right: 'read-own-hall' },
  closeShift: { method: 'POST', path: '/admin/shift-closes', right: 'play' },

  multiplierGames: {
    method: 'GET',
    path: '/admin/:adminId/detailed-multiplier-games-info',
    right: 'read-own-hall',
  },
  ownMultiplierGames: {
    method: 'GET',
    path: '/admin/detailed-multiplier-games-info',
    right: 'read-own-hall',
  },
  multiplierDays: {
    method: 'GET',
    path: '/admin/:adminId/multiplier-profit-summary',
    right: 'read-own-hall',
  },
  multiplierProfits: { method: 'GET', path: '/admin/multiplier-profits', right: 'read-own-hall' },
  multiplierStats: {
    method: 'GET',
    path: '/admin/multiplier-game-stats/:adminId',
    right: 'read-own-hall',
  },
  houseGames: {
    method: 'GET',
    path: '/admin/:adminId/detailed-house-games-info',
    right: 'read-own-hall',
  },
  houseDays: {
    method: 'GET',
    path: '/admin/:adminId/daily-house-profit-loss',
    right: 'read-own-hall',
  },
  houseSummary: {
    method: 'GET',
    path: '/admin/:adminId/house-profit-summary',
    right: 'read-own-hall',
  },
  houseStats: { method: 'GET', path: '/admin/house-game-stats/:adminId', right: 'read-own-hall' },
  jackpotHistory: { method: 'GET', path: '/admin/jackpot-history', right: 'read-own-hall' },
  freeGameDays: { method: 'GET', path: '/admin/:adminId/free-games-stats', right: 'read-own-hall' },
  bonusDays: { method: 'GET', path: '/bonus/daily-stats', right: 'read-own-hall' },

  freeGames: { method: 'GET', path: '/admin/free-game/schedules', right: 'free-games' },
  freeGameHistory: { method: 'GET', path: '/admin/free-game/history', right: 'free-games' },
  scheduleFreeGame: { method: 'POST', path: '/free-game/schedule', right: 'free-games' },
  moveFreeGame: { method: 'PUT', path: '/free-game/schedule/:id', right: 'free-games' },
  cancelFreeGame: { method: 'DELETE', path: '/free-game/schedule/:id', right: 'free-games' },
  scheduleInBulk: { method: 'POST', path: '/free-game/bulk-schedule', right: 'free-games' },
  scheduleAtRandom: { method: 'POST', path: '/free-game/random-schedule', right: 'free-games' },
  cancelAllFreeGames: { method: 'POST', path: '/admin/free-game/cancel-all', right: 'free-games' },

  bonuses: { method: 'GET', path: '/bonus/list', right: 'bonuses' },
  createBonus: { method: 'POST', path: '/bonus/create', right: 'bonuses' },
  updateBonus: { method: 'PUT', path: '/bonus/:id', right: 'bonuses' },
  deleteBonus: { method: 'DELETE', path: '/bonus/:id', right: 'bonuses' },
  presets: { method: 'GET', path: '/bonus/presets', right: 'bonuses' },
  createPreset: { method: 'POST', path: '/bonus/preset', right: 'bonuses' },
  updatePreset: { method: 'PUT', path: '/bonus/preset/:id', right: 'bonuses' },
  togglePreset: { method: 'PUT', path: '/bonus/preset/:id/toggle', right: 'bonuses' },
  bonusGames: { method: 'GET', path: '/bonus/bonus-games', right: 'bonuses' },

  hallRules: { method: 'GET', path: '/admin/hall-rules', right: 'read-own-hall' },
  updateHallRules: { method: 'PUT', path: '/admin/hall-rules', right: 'settings' },
  changePasscode: { method: 'PUT', path: '/admin/passcode', right: 'settings' },
  changeOwnPassword: { method: 'PUT', path: '/admin/password', right: 'settings' },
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
  'next-game',
  'hall-rules',
  'daily-totals',
  'game-records',
  'wallet-statement',
  'shift-closes',
] as const;
export type Capability = (typeof CAPABILITIES)[number];
