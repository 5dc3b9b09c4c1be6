import type { Endpoints } from './endpoint';

export const ROOM_ENDPOINTS = {
  room: { method: 'GET', path: '/admin/room', right: 'watch-play' },
  openRoom: { method: 'POST', path: '/admin/room', right: 'settings' },
  updateRoom: { method: 'PUT', path: '/admin/room', right: 'settings' },
  closeRoom: { method: 'DELETE', path: '/admin/room', right: 'settings' },
  reportScreen: { method: 'PUT', path: '/admin/room/screen', right: 'play' },

  roomStream: { method: 'GET', path: '/hall/:code/live', right: 'public', isForRoom: true },
  roomCards: { method: 'GET', path: '/hall/:code/cards', right: 'public', isForRoom: true },
  roomClip: {
    method: 'GET',
    path: '/hall/:code/voices/:id/clips/:clip',
    right: 'public',
    isForRoom: true,
  },
} as const satisfies Endpoints;
