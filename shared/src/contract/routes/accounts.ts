import type { Endpoints } from './endpoint';

export const ACCOUNT_ENDPOINTS = {
  login: { method: 'POST', path: '/admin/login', right: 'public' },
  logout: { method: 'POST', path: '/admin/logout', right: 'read-own-hall', needsNoHall: true },
  validateToken: {
    method: 'GET',
    path: '/admin/validate-token',
    right: 'read-own-hall',
    needsNoHall: true,
  },
  gate: { method: 'POST', path: '/admin/gate', right: 'unlock' },
  register: { method: 'POST', path: '/admin/canine/secure/register', right: 'manage-halls' },
  issueBonusTicket: { method: 'POST', path: '/bonus-site/ticket', right: 'play' },
  redeemBonusTicket: { method: 'POST', path: '/bonus-site/redeem', right: 'public' },

  hallRules: { method: 'GET', path: '/admin/hall-rules', right: 'read-own-hall' },
  updateHallRules: { method: 'PUT', path: '/admin/hall-rules', right: 'settings' },
  firstSteps: { method: 'GET', path: '/admin/first-steps', right: 'play' },
  skipFirstSteps: { method: 'POST', path: '/admin/first-steps/skip', right: 'play' },
  changePasscode: { method: 'PUT', path: '/admin/passcode', right: 'settings' },
  changeOwnPassword: { method: 'PUT', path: '/admin/password', right: 'settings' },
} as const satisfies Endpoints;
