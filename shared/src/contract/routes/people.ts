import type { Endpoints } from './endpoint';

export const PEOPLE_ENDPOINTS = {
  staff: { method: 'GET', path: '/admin/staff', right: 'watch-play' },
  addCashier: { method: 'POST', path: '/admin/staff', right: 'settings' },
  updateCashier: { method: 'PUT', path: '/admin/staff/:id', right: 'settings' },
  signInCashier: { method: 'POST', path: '/admin/staff/:id/sign-in', right: 'unlock' },

  people: { method: 'GET', path: '/admin/people', right: 'settings' },
  addPerson: { method: 'POST', path: '/admin/people', right: 'settings' },
  removePerson: { method: 'DELETE', path: '/admin/people/:id', right: 'settings' },
  allPeople: { method: 'GET', path: '/admin/network/people', right: 'manage-network' },

  ownHalls: { method: 'GET', path: '/admin/me/halls', right: 'own-account', needsNoHall: true },
  changePersonalPassword: {
    method: 'PUT',
    path: '/admin/me/password',
    right: 'own-account',
    needsNoHall: true,
  },
} as const satisfies Endpoints;
