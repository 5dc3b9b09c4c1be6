import type { Endpoints } from './endpoint';

export const NETWORK_ENDPOINTS = {
  halls: { method: 'GET', path: '/admin/naan/all/protected', right: 'manage-halls' },
  networkSummary: { method: 'GET', path: '/admin/network/summary', right: 'manage-halls' },
  networkProfits: { method: 'GET', path: '/admin/network/profits', right: 'manage-halls' },
  lastGames: { method: 'GET', path: '/admin/last-games', right: 'manage-halls' },
  lastGamesOfHall: { method: 'GET', path: '/admin/:adminId/last-games', right: 'manage-halls' },
  allMultiplierStats: {
    method: 'GET',
    path: '/admin/all-multiplier-game-stats',
    right: 'manage-halls',
  },

  block: { method: 'POST', path: '/admin/:adminId/block', right: 'manage-halls' },
  unblock: { method: 'POST', path: '/admin/:adminId/unblock', right: 'manage-halls' },
  resetPassword: { method: 'POST', path: '/admin/change-password', right: 'manage-halls' },
  resetPasscode: { method: 'POST', path: '/admin/:adminId/reset-passcode', right: 'manage-halls' },
  setCommission: {
    method: 'PUT',
    path: '/admin/:adminId/commission-rate',
    right: 'manage-network',
  },
  setFlags: { method: 'PUT', path: '/admin/:adminId/flags', right: 'manage-network' },
  setPrefixes: { method: 'PUT', path: '/admin/:adminId/prefixes', right: 'manage-network' },

  topUp: {
    method: 'PUT',
    path: '/admin/arif/offense/:adminId/update/wallet',
    right: 'manage-halls',
  },
  transactions: { method: 'GET', path: '/admin/transactions', right: 'manage-halls' },
  transaction: { method: 'GET', path: '/admin/transactions/:id', right: 'manage-halls' },
  reverseTransaction: {
    method: 'POST',
    path: '/admin/transactions/:id/reverse',
    right: 'manage-network',
  },

  requestCredit: { method: 'POST', path: '/admin/credit-request', right: 'play' },
  requestVoid: { method: 'POST', path: '/game/:gameId/void-request', right: 'play' },
  requests: { method: 'GET', path: '/admin/requests', right: 'read-own-hall' },
  grantRequest: { method: 'POST', path: '/admin/requests/:id/grant', right: 'manage-halls' },
  refuseRequest: { method: 'POST', path: '/admin/requests/:id/refuse', right: 'manage-halls' },
  attention: { method: 'GET', path: '/admin/attention', right: 'manage-halls' },
  dismissAlert: { method: 'DELETE', path: '/admin/attention/:id', right: 'manage-halls' },

  reportInspection: { method: 'POST', path: '/inspect/inspect-attempts', right: 'play' },
  inspectAttempts: { method: 'GET', path: '/inspect/inspect-attempts', right: 'manage-network' },
  auditLog: { method: 'GET', path: '/admin/audit-log', right: 'manage-network' },
  lockouts: { method: 'GET', path: '/admin/lockouts', right: 'manage-network' },
  liftLockout: { method: 'DELETE', path: '/admin/lockouts/:id', right: 'manage-network' },
  serverStatus: { method: 'GET', path: '/admin/server-status', right: 'manage-network' },
  confirmClock: { method: 'POST', path: '/admin/confirm-clock', right: 'manage-network' },
  networkSettings: { method: 'GET', path: '/admin/network/settings', right: 'manage-network' },
  updateNetworkSettings: {
    method: 'PUT',
    path: '/admin/network/settings',
    right: 'manage-network',
  },
} as const satisfies Endpoints;
