import { z } from 'zod';
import { GAME_KINDS } from '../games';
import { REQUEST_STATUSES } from '../network';
import { GAME_MARKS, MONEY_TOTALS, STATEMENT_LINES } from '../reports';
import { TAX_BASES } from '../tax';
import { card } from './cards';
import {
  accountName,
  birr,
  cashierName,
  day,
  dayRange,
  digits,
  identified,
  instant,
  oneOf,
} from './fields';
import { gameListQuery, gameRow } from './game-row';
import { gameParams } from './games';
import { levy } from './tax';

const totals = z.object({
  games: z.int(),
  marks: z.record(z.enum(GAME_MARKS), z.int()),
  /** What the wallet paid for games that are now void, and so are in no other total. */
  voidCommission: birr,
  ...(Object.fromEntries(MONEY_TOTALS.map((name) => [name, birr])) as Record<
    (typeof MONEY_TOTALS)[number],
    typeof birr
  >),
});

export type TotalsOnWire = z.output<typeof totals>;

const gameRecord = gameRow.extend({
  admin: accountName,
  endedAt: instant.nullable(),
  patterns: z.array(z.string()),
  lastBallOnly: z.boolean(),
  seedHash: z.string(),
  /** Only as far as the game was called. */
  calledNumbers: z.array(z.string()),
  events: z.array(
    z.object({
      type: z.enum(['checked', 'locked', 'withdrawn', 'ended']),
      at: instant,
      calls: z.int(),
      card: z.int().optional(),
      outcome: z.enum(['won', 'incomplete', 'late', 'houseWon']).optional(),
      isAfterEnd: z.boolean().optional(),
      cashier: cashierName.optional(),
    }),
  ),
  /** Claims for cards that were not sold. They are no events, which an older caller could not read. */
  unsoldClaims: z.array(
    z.object({
      at: instant,
      calls: z.int(),
      card: z.int(),
      /** How the card stood at that call. A slip of the finger seldom hits a complete one. */
      face: z.enum(['complete', 'incomplete', 'notInDeck']),
      cashier: cashierName,
    }),
  ),
  /** The winners or, when the house won, its card. `cells` is the line, numbered row by row. */
  winningCards: z.array(
    card.extend({ calls: z.int(), cells: z.array(z.int()), amount: birr, tax: birr.optional() }),
  ),
  /** The taxes that it started under. Absent if there were none. */
  taxes: z.partialRecord(z.enum(TAX_BASES), levy).optional(),
  ledger: z.array(z.object({ at: instant, account: z.string(), reason: z.string(), amount: birr })),
  offline: z
    .object({
      reserveId: z.string(),
      sequence: z.int(),
      arrivedAt: instant,
      /** The time that the device gave, if the server had to move it. */
      movedFrom: instant.nullable(),
      /** It began after the reserve had expired. */
      isOverrun: z.boolean(),
      /** The part of its commission that the reserve did not cover. */
      fromWallet: birr,
      /** False while the cashier that it names, who gave no PIN, has not accepted it. */
      isAccepted: z.boolean(),
      /** Who answers for it until then. */
      answerable: cashierName,
    })
    .optional(),
  /** The latest request to void it, if there is one. */
  voidRequest: z
    .object({
      status: z.enum(REQUEST_STATUSES),
      reason: z.string(),
      answer: z.string(),
      cashier: cashierName.optional(),
    })
    .optional(),
});

export const reportSchemas = {
  stats: {
    response: z.object({
      statsByPeriod: z.array(z.object({ date: day, profit: birr })),
      totalGames: z.int(),
      totalProfit: birr,
      totalBetAmount: birr,
      wallet: birr,
      /** Absent for a hall with no reserve. */
      reserve: birr.optional(),
    }),
  },
  myGames: {
    query: gameListQuery.extend({ page: digits.pipe(z.int().min(1)).optional() }),
    response: z.object({ games: z.array(gameRow), totalPages: z.int(), totalGames: z.int() }),
  },
  /** Of the games that `myGames` lists for the same filter. */
  gameTotals: { query: gameListQuery.pick({ filter: true }), response: totals },
  gameRecord: { params: gameParams, response: gameRecord },
  dailyTotals: {
    query: dayRange.safeExtend({
      gameType: oneOf(GAME_KINDS).optional(),
      /** With `total`, the days are left out. */
      only: z.literal('total').optional(),
    }),
    response: z.object({ days: z.array(totals.extend({ date: day })), total: totals }),
  },
  walletStatement: {
    /**
     * With `adminId`, a reseller or the super-admin reads the statement of an account that it
     * manages.
     */
    query: dayRange.safeExtend({ adminId: z.string().optional() }),
    response: z.object({
      lines: z.array(
        z.object({
          ...identified,
          line: z.enum(STATEMENT_LINES),
          date: day,
          amount: birr.optional(),
          pricePaid: birr.optional(),
          /** The username at the other end of a top-up or a refund. */
          counterparty: z.string().optional(),
          games: z.int().optional(),
          balance: birr,
        }),
      ),
      opening: birr,
      /** Credit received, and what was paid for it. A reversal counts against what it reverses. */
      topUps: birr,
      pricePaid: birr,
      topUpsGiven: birr,
      priceReceived: birr,
      commission: birr,
      refunds: birr,
      closing: birr,
      /** Absent for a hall that has never had a reserve. */
      reserve: z
        .object({
          opening: birr,
          /** What the wallet gave it, less what it gave back. */
          fromWallet: birr,
          /** The offline games that arrived in the period. */
          commission: birr,
          forfeited: birr,
          closing: birr,
          /** Played in the period and charged after it, and played before it and charged in it. */
          chargedLater: birr,
          playedEarlier: birr,
        })
        .optional(),
    }),
  },
};
