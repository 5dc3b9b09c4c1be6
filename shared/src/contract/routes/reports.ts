import type { Endpoints } from './endpoint';

export const REPORT_ENDPOINTS = {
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
} as const satisfies Endpoints;
