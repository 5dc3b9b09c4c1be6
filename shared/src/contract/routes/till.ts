import type { Endpoints } from './endpoint';

export const TILL_ENDPOINTS = {
  till: { method: 'GET', path: '/admin/till', right: 'watch-play' },
  openShift: { method: 'POST', path: '/admin/shifts', right: 'play' },
  shiftSheet: { method: 'GET', path: '/admin/shifts/:id', right: 'watch-play' },
  moveCash: { method: 'POST', path: '/admin/shifts/:id/movements', right: 'play' },
  closeOpenShift: { method: 'POST', path: '/admin/shifts/:id/close', right: 'play' },
  answerCollection: { method: 'PUT', path: '/admin/collections/:id', right: 'settings' },
} as const satisfies Endpoints;
