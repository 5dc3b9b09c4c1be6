import { MAX_CLIP_MEGABYTES, MEGABYTE } from '../../voices/limits';
import type { Endpoints } from './endpoint';

const CLIP_PATH = '/voices/:id/clips/:clip';
/** Base64 adds a third. The rest lets a clip just over the limit be refused in its own words. */
const CLIP_BODY_BYTES = MAX_CLIP_MEGABYTES * MEGABYTE * 1.5;

export const VOICE_ENDPOINTS = {
  voices: { method: 'GET', path: '/voices', right: 'play' },
  createVoice: { method: 'POST', path: '/voices', right: 'settings' },
  updateVoice: { method: 'PUT', path: '/voices/:id', right: 'settings' },
  deleteVoice: { method: 'DELETE', path: '/voices/:id', right: 'settings' },
  getClip: { method: 'GET', path: CLIP_PATH, right: 'play' },
  saveClip: { method: 'PUT', path: CLIP_PATH, right: 'settings', maxBodyBytes: CLIP_BODY_BYTES },
  deleteClip: { method: 'DELETE', path: CLIP_PATH, right: 'settings' },
} as const satisfies Endpoints;
