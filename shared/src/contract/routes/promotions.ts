import type { Endpoints } from './endpoint';

const SEE_FREE_GAMES = { right: 'free-games', isOpenToAccountant: true } as const;
const SEE_BONUSES = { right: 'bonuses', isOpenToAccountant: true } as const;

export const PROMOTION_ENDPOINTS = {
  freeGames: { method: 'GET', path: '/admin/free-game/schedules', ...SEE_FREE_GAMES },
  freeGameHistory: { method: 'GET', path: '/admin/free-game/history', ...SEE_FREE_GAMES },
  scheduleFreeGame: { method: 'POST', path: '/free-game/schedule', right: 'free-games' },
  moveFreeGame: { method: 'PUT', path: '/free-game/schedule/:id', right: 'free-games' },
  cancelFreeGame: { method: 'DELETE', path: '/free-game/schedule/:id', right: 'free-games' },
  scheduleInBulk: { method: 'POST', path: '/free-game/bulk-schedule', right: 'free-games' },
  scheduleAtRandom: { method: 'POST', path: '/free-game/random-schedule', right: 'free-games' },
  cancelAllFreeGames: { method: 'POST', path: '/admin/free-game/cancel-all', right: 'free-games' },

  bonuses: { method: 'GET', path: '/bonus/list', ...SEE_BONUSES },
  createBonus: { method: 'POST', path: '/bonus/create', right: 'bonuses' },
  updateBonus: { method: 'PUT', path: '/bonus/:id', right: 'bonuses' },
  deleteBonus: { method: 'DELETE', path: '/bonus/:id', right: 'bonuses' },
  presets: { method: 'GET', path: '/bonus/presets', ...SEE_BONUSES },
  createPreset: { method: 'POST', path: '/bonus/preset', right: 'bonuses' },
  updatePreset: { method: 'PUT', path: '/bonus/preset/:id', right: 'bonuses' },
  togglePreset: { method: 'PUT', path: '/bonus/preset/:id/toggle', right: 'bonuses' },
  deletePreset: { method: 'DELETE', path: '/bonus/preset/:id', right: 'bonuses' },
  bonusGames: { method: 'GET', path: '/bonus/bonus-games', ...SEE_BONUSES },
} as const satisfies Endpoints;
