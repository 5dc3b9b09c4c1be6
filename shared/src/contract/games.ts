import { z } from 'zod';
import { BALL_COUNT, MAX_DECK_SIZE } from '../cards';
import { GAME_KINDS, GAME_STATUSES } from '../games';
import { MAX_CHOSEN_PATTERNS } from '../patterns';
import { refusal } from '../refusals';
import { winCondition } from './bonuses';
import { card } from './cards';
import {
  ballInput,
  birr,
  cardNumber,
  digits,
  identified,
  instant,
  instantOfEra,
  oneOf,
} from './fields';
import { patternChoice, playedPattern } from './patterns';
import { refusedAs } from './refused-as';
import { levy } from './tax';

export const MAX_GAME_EVENTS = 2000;

export const gameParams = z.object({ gameId: z.string() });
const numbers = z.array(z.int());
export const patterns = z.array(playedPattern);
export const seedHash = z.hash('sha256', { error: 'must be 64 hex digits' }).toLowerCase();

const moment = {
  calls: z.int().min(0).max(BALL_COUNT),
  at: instantOfEra,
};
const eventWith = (ball: z.ZodType<string, string>) =>
  z.discriminatedUnion('type', [
    z.object({ ...moment, type: z.literal('called'), ball }),
    z.object({ ...moment, type: z.enum(['checked', 'locked']), card: cardNumber }),
    z.object({ ...moment, type: z.enum(['withdrawn', 'ended']) }),
  ]);
export const events = z.array(eventWith(ballInput)).max(MAX_GAME_EVENTS);

export const startRequest = z.object({
  gameType: oneOf(GAME_KINDS).default('regular'),
  bettingAmount: z
    .union([z.number(), z.array(z.number()).max(MAX_DECK_SIZE)], {
      error: 'must be a number of Birr or, in multiplier bingo, a list of them',
    })
    .nullish(),
  cardPaletteNumbers: z.array(z.int()).max(MAX_DECK_SIZE),
  winningPatterns: z
    .array(patternChoice)
    .min(1, 'must name at least one pattern')
    .max(MAX_CHOSEN_PATTERNS, refusedAs(refusal('tooManyPatterns')))
    .default(['any']),
  callSpeed: z.int().min(1000).max(60_000).default(5000),
  houseCardCount: z.int().min(0).nullish(),
  clientSeed: z
    .string()
    .refine((text) => Array.from(text).length <= 64, 'must have at most 64 characters')
    .default(''),
  seedHash: seedHash.optional(),
});

export const startedGame = z.object({
  _id: z.string().optional(),
  id: z.string().optional(),
  gameId: z.string(),
  createdAt: instant.optional(),
  gameType: z.enum([...GAME_KINDS, 'free']),
  calledNumbers: z.array(z.string()),
  playingCards: numbers,
  houseCards: numbers,
  winningCalls: z.int(),
  winningCard: z.int(),
  houseWin: z.boolean(),
  payoutToWinner: birr,
  baseAmount: birr,
  totalBonusAmount: birr,
  commissionRate: z.number(),
  jackpotPool: birr,
  multiplier: z.number().optional(),
  gameNumber: z.int().optional(),
  seedHash: z.string().optional(),
  isRedraw: z.boolean().optional(),
  /** It is a redraw of a game that was ended for a wrong setup. */
  isReplay: z.boolean().optional(),
  /** Each is added to the prize at End, if the game was won so. */
  winBonuses: z.array(z.object({ id: z.string(), amount: birr, ...winCondition })).optional(),
  lastBallOnly: z.boolean().optional(),
  wholeBirrPrizes: z.boolean().optional(),
  /** What is withheld from each winner's share. Absent in a game with no such tax. */
  prizeTax: levy.optional(),
  clientSeed: z.string().optional(),
  deckId: z.string().optional(),
  patterns: patterns.optional(),
});

const gameSoFar = startedGame.extend({
  status: z.enum(GAME_STATUSES),
  bettingAmount: z.union([birr, z.array(birr)]),
  patterns,
  /** The caller's own list, as far as it has arrived. */
  events: z.array(eventWith(z.string())),
});

/** Any text that a browser has chosen for itself. Only one device at a time calls a game. */
export const deviceId = z
  .string()
  .regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits or dashes');

const outcome = z.object({
  ...identified,
  gameId: z.string(),
  status: z.enum(GAME_STATUSES),
  /** `amount` is the whole share. `tax` is the part of it that is withheld, if any is. */
  winners: z.array(z.object({ card: z.int(), amount: birr, tax: birr.optional() })),
  payoutToWinner: birr,
  isUnclaimed: z.boolean(),
});

export const gameSchemas = {
  commitment: { response: z.object({ seedHash: z.string() }) },
  startGame: { body: startRequest, response: startedGame },
  getGame: { params: gameParams, response: gameSoFar },
  takeOver: {
    params: gameParams,
    body: z.object({ deviceId }),
    response: gameSoFar.extend({ wasElsewhere: z.boolean().optional() }),
  },
  postEvents: {
    params: gameParams,
    body: z.object({
      from: z
        .int()
        .min(0)
        .default(0)
        .describe("The place of the first of these events in the caller's whole list."),
      events,
      deviceId: deviceId.optional(),
    }),
    response: z.object({
      received: z.int(),
      status: z.enum(GAME_STATUSES).optional(),
      claimsElsewhere: z
        .array(z.object({ card: z.int(), calls: z.int() }))
        .optional()
        .describe(
          "Claims that are on record but not in the caller's list, such as another device's.",
        ),
    }),
  },
  isWinner: {
    params: gameParams.extend({ cardNumber: digits }),
    body: z.object({ calledNumbers: z.array(ballInput).max(BALL_COUNT) }),
    response: z.object({
      isWinner: z.boolean(),
      pattern: z.string().optional(),
      numbers: z.array(z.string()).optional(),
      lastCalledNumber: z.string().optional(),
      completedAtCall: z.int().optional(),
      missingCells: z.int().optional(),
      isLate: z.boolean().optional(),
      isAfterEnd: z.boolean().optional(),
      winners: outcome.shape.winners.optional(),
    }),
  },
  endGame: {
    params: gameParams,
    body: z.object({ events: events.optional(), deviceId: deviceId.optional() }).nullish(),
    response: outcome,
  },
  proof: {
    params: gameParams,
    response: z.object({
      gameId: z.string(),
      gameNumber: z.int().optional(),
      createdAt: instant.optional(),
      isOffline: z
        .boolean()
        .optional()
        .describe("It was played without the server, so the hall's laptop made `serverSeed`."),
      drawVersion: z.int(),
      seedHash: z.string().describe('The SHA-256 of the 32 bytes of `serverSeed`, in hex.'),
      serverSeed: z.string().describe('32 bytes, in hex.'),
      clientSeed: z.string().describe('Empty if none was given.'),
      gameType: z.enum(GAME_KINDS),
      patterns,
      cards: z
        .array(card)
        .describe('Each column is listed from the top, with "FREE" in the centre.'),
      unsoldCards: z.array(card).describe('Empty except in a house game.'),
      calledNumbers: z.array(z.string()).describe('All 75 balls, in the order of the draw.'),
      houseCards: numbers.describe('In ascending order.'),
      winningCalls: z.int().describe('The call at which the first card completes.'),
      winningCard: z.int().describe('A card that completes at that call.'),
      houseWin: z.boolean().describe("Whether that card is the house's."),
    }),
  },
};
