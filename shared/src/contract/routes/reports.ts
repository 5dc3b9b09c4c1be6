import type { Endpoints } from './endpoint';

const TAKINGS = { right: 'read-own-hall', takingsGate: 'settings' } as const;

export const REPORT_ENDPOINTS = {
  stats: { method: 'GET', path: '/admin/stats', ...TAKINGS },
  myGames: { method: 'GET', path: '/admin/myGames', ...TAKINGS },
  gameTotals: { method: 'GET', path: '/admin/game-totals', ...TAKINGS },
  gameRecord: {
    method: 'GET',
    path: '/game/:gameId/record',
    right: 'read-own-hall',
    needsNoHall: true,
  },
  dailyTotals: { method: 'GET', path: '/admin/daily-totals', ...TAKINGS },
  walletStatement: { method: 'GET', path: '/admin/wallet-statement', ...TAKINGS },
  shiftCloses: { method: 'GET', path: '/admin/shift-closes', ...TAKINGS },
  shiftClose: { method: 'GET', path: '/admin/shift-closes/:id', ...TAKINGS },
  closeShift: { method: 'POST', path: '/admin/shift-closes', ...TAKINGS, right: 'play' },
  cashierReport: { method: 'GET', path: '/admin/cashier-report', ...TAKINGS, right: 'watch-play' },

  multiplierGames: {
    method: 'GET',
    path: '/admin/:adminId/detailed-multiplier-games-info',
    ...TAKINGS,
  },
  ownMultiplierGames: { method: 'GET', path: '/admin/detailed-multiplier-games-info', ...TAKINGS },
  multiplierDays: { method: 'GET', path: '/admin/:adminId/multiplier-profit-summary', ...TAKINGS },
  multiplierProfits: { method: 'GET', path: '/admin/multiplier-profits', ...TAKINGS },
  multiplierStats: { method: 'GET', path: '/admin/multiplier-game-stats/:adminId', ...TAKINGS },
  houseGames: { method: 'GET', path: '/admin/:adminId/detailed-house-games-info', ...TAKINGS },
  houseDays: { method: 'GET', path: '/admin/:adminId/daily-house-profit-loss', ...TAKINGS },
  houseSummary: { method: 'GET', path: '/admin/:adminId/house-profit-summary', ...TAKINGS },
  houseStats: { method: 'GET', path: '/admin/house-game-stats/:adminId', ...TAKINGS },
  jackpotHistory: { method: 'GET', path: '/admin/jackpot-history', ...TAKINGS },
  freeGameDays: { method: 'GET', path: '/admin/:adminId/free-games-stats', ...TAKINGS },
  bonusDays: { method: 'GET', path: '/bonus/daily-stats', ...TAKINGS, takingsGate: 'bonuses' },
} as const satisfies Endpoints;
