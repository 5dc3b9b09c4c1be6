import { ACCOUNT_ENDPOINTS } from './routes/accounts';
import { CARD_ENDPOINTS } from './routes/cards';
import { GAME_ENDPOINTS } from './routes/games';
import { NETWORK_ENDPOINTS } from './routes/network';
import { PATTERN_ENDPOINTS } from './routes/patterns';
import { PEOPLE_ENDPOINTS } from './routes/people';
import { PROMOTION_ENDPOINTS } from './routes/promotions';
import { REPORT_ENDPOINTS } from './routes/reports';
import { RESERVE_ENDPOINTS } from './routes/reserves';
import { ROOM_ENDPOINTS } from './routes/room';
import { STATEMENT_ENDPOINTS } from './routes/statements';
import { TAX_ENDPOINTS } from './routes/tax';
import { TILL_ENDPOINTS } from './routes/till';
import { VOICE_ENDPOINTS } from './routes/voices';
import type { Endpoints } from './routes/endpoint';

export type { Endpoint } from './routes/endpoint';

/** These are kept apart from the schemas, so that the caller can ship the routes without zod. */
export const ENDPOINTS = {
  current: { method: 'GET', path: '/current', right: 'public' },
  capabilities: { method: 'GET', path: '/capabilities', right: 'public' },
  ...ACCOUNT_ENDPOINTS,
  ...CARD_ENDPOINTS,
  ...GAME_ENDPOINTS,
  ...NETWORK_ENDPOINTS,
  ...PATTERN_ENDPOINTS,
  ...PEOPLE_ENDPOINTS,
  ...PROMOTION_ENDPOINTS,
  ...REPORT_ENDPOINTS,
  ...STATEMENT_ENDPOINTS,
  ...RESERVE_ENDPOINTS,
  ...ROOM_ENDPOINTS,
  ...TAX_ENDPOINTS,
  ...TILL_ENDPOINTS,
  ...VOICE_ENDPOINTS,
} as const satisfies Endpoints;

export type EndpointName = keyof typeof ENDPOINTS;

/** What this server offers beyond the base API. A backend without `/capabilities` has none. */
export const CAPABILITIES = [
  'idempotency-keys',
  'logout',
  'gates',
  'game-events',
  'draw-proof',
  'list-queries',
  'bonus-tickets',
  'next-game',
  'hall-rules',
  'daily-totals',
  'game-records',
  'wallet-statement',
  'statements',
  'shift-closes',
  'take-over',
  'requests',
  'inspection-reports',
  'network',
  'server-status',
  'preset-states',
  'preset-deletion',
  'own-decks',
  'own-patterns',
  'menu',
  'first-steps',
  'own-voices',
  'cashiers',
  'people',
  'shifts',
  'tax-rules',
  'game-totals',
  'reserves',
  'room',
  'setup',
] as const;
export type Capability = (typeof CAPABILITIES)[number];
