import { z } from 'zod';
import { BALL_COUNT } from '../cards';
import { birrInput, instantOfEra, shortText } from './fields';
import { deviceId, events, seedHash, startRequest } from './games';
import { movementRequest } from './till';

// What a device did without the server. Each counts once, however often it is delivered.

const id = z.uuid().toLowerCase();

/** Without `shiftId` it belongs to the shift that is open when it arrives, and with null to none. */
const stamp = { cashierId: id.nullish(), shiftId: id.nullish() };
const timedStamp = { ...stamp, at: instantOfEra };

export const offlineGame = startRequest.extend({
  ...stamp,
  sequence: z.int32().min(1),
  gameId: id,
  startedAt: z.iso.datetime({ offset: true }),
  serverSeed: seedHash,
  /** Without it, the terms that were handed out last. */
  termsId: id.optional(),
  /** The idempotency key of a start whose answer was lost, and that this game took the place of. */
  replacesKey: z
    .string()
    .regex(/^[\x20-\x7e]{1,200}$/, 'must be an idempotency key')
    .optional(),
  events: events.default([]),
  /** Ends the game, as an `ended` event does. */
  isEnded: z.boolean().default(false),
});

export const offlineItem = z.discriminatedUnion('type', [
  offlineGame.extend({ type: z.literal('game') }),
  z.object({
    type: z.literal('end'),
    ...{ ...timedStamp, gameId: id, events },
    deviceId: deviceId.optional(),
  }),
  z.object({ type: z.literal('void'), ...timedStamp, gameId: id, reason: shortText }),
  z.object({
    type: z.literal('unsold'),
    ...{ ...timedStamp, gameId: id, card: z.int() },
    calls: z.int().min(0).max(BALL_COUNT),
  }),
  z.object({ type: z.literal('open'), ...timedStamp, shiftId: id, openingCash: birrInput }),
  movementRequest.extend({ type: z.literal('move'), ...timedStamp, shiftId: id, id }),
  z.object({
    type: z.literal('close'),
    ...{ ...timedStamp, shiftId: id, countedCash: birrInput },
    /** Games that the server started, and that this shift ended. Their results come by another route. */
    endedGameIds: z.array(id).max(100).default([]),
  }),
]);

/** As a device writes it, and as the server has read it. */
export type OfflineItem = z.input<typeof offlineItem>;
export type DeliveredItem = z.output<typeof offlineItem>;
