import { z } from 'zod';
import { FREE_GAME_STATUSES, GAP_CHOICES_MINUTES, MAX_RANDOM_GAMES } from '../free-games';
import {
  dayInput,
  done,
  hourSlots,
  identified,
  idParams,
  instant,
  instantInput,
  typedNumber,
  weekdays,
} from './fields';
import { listQuery } from './lists';

const freeGame = z.object({
  ...identified,
  scheduledDateTime: instant,
  status: z.enum(FREE_GAME_STATUSES),
  usedAt: instant.nullable(),
  usedInGameId: z.object({ ...identified, createdAt: instant }).nullable(),
});

export type FreeGameOnWire = z.output<typeof freeGame>;

const list = {
  query: listQuery({ startDate: dayInput, endDate: dayInput }, ['id', 'scheduledDateTime']),
  response: z.array(freeGame),
};
const time = z.object({ scheduledDateTime: instantInput });
const gaps = `must be one of ${GAP_CHOICES_MINUTES.join(', ')}`;

export const freeGameSchemas = {
  /** Those that can still be played, soonest first. */
  freeGames: list,
  /** The used, cancelled and void, latest first. */
  freeGameHistory: list,
  scheduleFreeGame: { body: time, response: freeGame },
  moveFreeGame: { params: idParams, body: time, response: freeGame },
  cancelFreeGame: { params: idParams, response: freeGame },
  scheduleInBulk: {
    body: z.object({
      startDate: dayInput,
      endDate: dayInput,
      timeSlots: hourSlots,
      selectedDays: weekdays,
    }),
    response: z.array(freeGame),
  },
  scheduleAtRandom: {
    body: z.object({
      startDateTime: instantInput,
      endDateTime: instantInput,
      numberOfGames: typedNumber(z.int().min(1).max(MAX_RANDOM_GAMES).default(1)),
      minGapMinutes: typedNumber(z.literal(GAP_CHOICES_MINUTES, gaps).default(30)),
    }),
    response: z.array(freeGame),
  },
  cancelAllFreeGames: { response: done.extend({ cancelled: z.int() }) },
};
