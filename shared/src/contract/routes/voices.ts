import type { Endpoints } from './endpoint';

export const VOICE_ENDPOINTS = {} as const satisfies Endpoints;
