import type { Endpoints } from './endpoint';

export const GAME_ENDPOINTS = {
  commitment: { method: 'GET', path: '/game/commitment', right: 'play' },
  nextGame: { method: 'GET', path: '/game/next', right: 'watch-play' },
  setup: { method: 'GET', path: '/game/setup', right: 'play' },
  startGame: { method: 'POST', path: '/game/start', right: 'play' },
  getGame: { method: 'GET', path: '/game/:gameId', right: 'play' },
  postEvents: { method: 'POST', path: '/game/:gameId/events', right: 'play' },
  isWinner: { method: 'POST', path: '/game/isWinner/:gameId/:cardNumber', right: 'play' },
  endGame: { method: 'POST', path: '/game/:gameId/end', right: 'play' },
  takeOver: { method: 'POST', path: '/game/:gameId/take-over', right: 'play' },
  proof: { method: 'GET', path: '/game/:gameId/proof', right: 'public' },

  jackpotInfo: { method: 'GET', path: '/admin/jackpot-info', right: 'watch-play' },
  updateJackpot: { method: 'POST', path: '/admin/update-jackpot-settings', right: 'play' },
} as const satisfies Endpoints;
