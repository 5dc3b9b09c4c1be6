import type { Endpoints } from './endpoint';

export const PATTERN_ENDPOINTS = {
  patterns: { method: 'GET', path: '/patterns', right: 'play' },
  createPattern: { method: 'POST', path: '/patterns', right: 'settings' },
  updatePattern: { method: 'PUT', path: '/patterns/:id', right: 'settings' },
  deletePattern: { method: 'DELETE', path: '/patterns/:id', right: 'settings' },

  menu: { method: 'GET', path: '/admin/menu', right: 'play' },
  updateMenu: { method: 'PUT', path: '/admin/menu', right: 'settings' },
  pickPattern: { method: 'PUT', path: '/admin/menu/patterns/:id', right: 'settings' },
} as const satisfies Endpoints;
