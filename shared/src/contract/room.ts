import { z } from 'zod';
import { MAX_DECK_SIZE } from '../cards';
import { GAME_KINDS, MAX_BET_BIRR } from '../games';
import { tidyName } from '../names';
import { MAX_BOARDS, MAX_CHOSEN_PATTERNS, isWithinLimits } from '../patterns';
import { MAX_CARDS_ON_A_PHONE, MAX_ROOM_NAME_LENGTH } from '../room';
import { VOICES } from '../voices';
import { SCREEN_LANGUAGES } from '../words/languages';
import { cardNumber, digits, oneOf, plainText } from './fields';
import { deviceId, seedHash } from './games';

const MAX_WIN_BONUSES_SHOWN = 10;
/** More than a hall can have. */
const MAX_WIN_BONUSES_SENT = 1000;

const settings = z.object({
  /** What the screens call the hall. Left empty, it is the hall's username. */
  name: plainText.max(MAX_ROOM_NAME_LENGTH).transform(tidyName),
  allowsAutoMarking: z.boolean(),
});
const room = z.object({
  /** Null while the room is off. */
  code: z.string().nullable(),
  name: z.string(),
  allowsAutoMarking: z.boolean(),
});

const amount = z.int().min(0);
const pattern = z
  .object({
    name: z.string().max(200),
    boards: z.array(z.int32().min(0)).min(1).max(MAX_BOARDS),
    needed: z.int().min(1).max(MAX_BOARDS),
  })
  .refine(({ boards, needed }) => needed <= boards.length, 'needs more boards than it has');

const sale = z.object({
  kind: oneOf(GAME_KINDS),
  cards: z.array(cardNumber).max(MAX_DECK_SIZE),
  betsBirr: z.array(z.number().min(0).max(MAX_BET_BIRR)).max(2),
  prize: amount.optional(),
  patterns: z
    .array(pattern)
    .min(1)
    .max(MAX_CHOSEN_PATTERNS)
    .refine(isWithinLimits, 'are too many for one game'),
  seedHash: seedHash.optional(),
  clientSeed: z.string().max(128),
  jackpot: amount.optional(),
  bonus: amount.optional(),
  winBonuses: z
    .array(z.object({ amount, withinCalls: z.int().optional(), pattern: pattern.optional() }))
    .max(MAX_WIN_BONUSES_SENT)
    .transform((bonuses) => bonuses.slice(0, MAX_WIN_BONUSES_SHOWN))
    .optional(),
  isFree: z.boolean().optional(),
  isLastCall: z.boolean().optional(),
  note: z.string().max(200).optional(),
});

/** What only the cashier's browser knows. A game's balls and verdicts come from its record instead. */
const screen = z.object({
  /** Names the browser's tab, so that two of them do not take turns on the television. */
  source: deviceId,
  /** The cashier has just changed the sale, which lets this tab take over from another's sale. */
  isChange: z.boolean().default(false),
  language: oneOf(SCREEN_LANGUAGES),
  voice: z.object({ builtIn: oneOf(VOICES), ownId: z.uuid().optional() }),
  sale: sale.optional(),
  game: z
    .object({
      id: z.uuid(),
      callSpeedMs: z.int().min(1000).max(60_000).optional(),
      isShuffling: z.boolean(),
      checkedCard: cardNumber.optional(),
      unsoldCard: cardNumber.optional(),
    })
    .optional(),
});
export type ScreenReport = z.output<typeof screen>;

const codeParams = z.object({ code: z.string() });

export const roomSchemas = {
  room: { response: room },
  /** Makes a code, and ends any earlier one. */
  openRoom: { body: settings.partial().nullish(), response: room },
  /** A field that is left out keeps its value, and the code stays. */
  updateRoom: { body: settings.partial(), response: room },
  closeRoom: { response: room },
  /** Nothing is kept while the room is off. */
  reportScreen: { body: screen, response: z.object({ isOn: z.boolean() }) },
  roomStream: {
    params: codeParams,
    response: z
      .looseObject({ name: z.string(), calledNumbers: z.array(z.string()) })
      .describe('Server-sent events. The first is the whole view, and each later one a change.'),
  },
  roomCards: {
    params: codeParams,
    /** Card numbers with commas between them. Those that the deck lacks are left out. */
    query: z.object({
      numbers: z
        .string()
        .transform((list) => list.split(','))
        .pipe(z.array(digits).max(MAX_CARDS_ON_A_PHONE)),
    }),
    response: z.object({
      deckId: z.string(),
      /** A face has its 25 cells row by row, with 0 in the centre. */
      cards: z.array(z.object({ number: z.int(), face: z.array(z.int()) })),
    }),
  },
  roomClip: {
    params: codeParams.extend({ id: z.uuid(), clip: z.string().regex(/^[\w-]{1,40}$/) }),
    response: z.object({ audio: z.string() }),
  },
};
