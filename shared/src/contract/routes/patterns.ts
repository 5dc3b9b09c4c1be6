import type { Endpoints } from './endpoint';

export const PATTERN_ENDPOINTS = {} as const satisfies Endpoints;
