import type { Endpoints } from './endpoint';

const DELIVERY = {
  method: 'POST',
  right: 'public',
  checksSecret: true,
  maxBodyBytes: 1_048_576,
} as const;

export const RESERVE_ENDPOINTS = {
  reserves: { method: 'GET', path: '/admin/reserve', right: 'read-own-hall' },
  keepReserve: { method: 'POST', path: '/admin/reserve', right: 'settings' },
  renewReserve: { method: 'POST', path: '/admin/reserve/:id/renew', right: 'play' },
  returnReserve: { method: 'POST', path: '/admin/reserve/:id/return', right: 'settings' },
  deliverGame: { ...DELIVERY, path: '/admin/reserve/:id/games' },
  deliverBatch: { ...DELIVERY, path: '/admin/reserve/:id/batch' },
  settleReserve: { method: 'POST', path: '/admin/reserve/:id/settle', right: 'manage-halls' },
  reserveCap: { method: 'GET', path: '/admin/:adminId/reserve-cap', right: 'read-own-hall' },
  setReserveCap: { method: 'PUT', path: '/admin/:adminId/reserve-cap', right: 'manage-halls' },
  acceptGames: { method: 'POST', path: '/admin/till/accept-games', right: 'play' },
} as const satisfies Endpoints;
