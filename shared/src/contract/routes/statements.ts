import type { Endpoints } from './endpoint';

/** A hall's earnings are no business of its reseller, who lacks this right. */
const OWN_BOOKS = { right: 'watch-play', takingsGate: 'settings' } as const;

export const STATEMENT_ENDPOINTS = {
  earnings: { method: 'GET', path: '/admin/earnings', ...OWN_BOOKS },
  earningHours: { method: 'GET', path: '/admin/earning-hours', ...OWN_BOOKS },
  tillCosts: { method: 'GET', path: '/admin/till-costs', ...OWN_BOOKS },
  hallStatement: { method: 'GET', path: '/admin/statement', ...OWN_BOOKS },
  enterPrice: { method: 'PUT', path: '/admin/credit-prices/:id', right: 'settings' },

  tradeStatement: { method: 'GET', path: '/admin/network/statement', right: 'manage-halls' },
  enterTradePrice: {
    method: 'PUT',
    path: '/admin/network/credit-prices/:id',
    right: 'manage-halls',
  },
} as const satisfies Endpoints;
