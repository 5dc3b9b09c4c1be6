import { z } from 'zod';
import { BONUS_TYPES } from '../bonuses';
import { GAME_KINDS, GAME_STATUSES } from '../games';
import { GAME_MARKS, KIND_GROUPS, MONEY_TOTALS } from '../reports';
import { birr, cashierName, day, dayInput, identified, instant, oneOf } from './fields';
import { listQuery } from './lists';

export const gameRow = z.object({
  ...identified,
  gameId: z.string(),
  gameNumber: z.int(),
  gameType: z.enum(GAME_KINDS),
  createdAt: instant,
  date: day,
  status: z.enum(GAME_STATUSES),
  bettingAmount: z.union([birr, z.array(birr)]),
  playingCards: z.array(z.int()),
  players: z.int(),
  numberOfPlayers: z.int(),
  houseCardCount: z.int(),
  houseWin: z.boolean(),
  multiplier: z.number().optional(),
  totalBetAmount: birr,
  commissionRate: z.number(),
  commission: birr,
  baseAmount: birr,
  totalBonusAmount: birr,
  appliedBonuses: z.array(
    z.object({
      name: z.string(),
      bonusType: z.enum(BONUS_TYPES),
      bonusValue: z.number(),
      bonusAmount: birr,
    }),
  ),
  payoutToWinner: birr,
  /** The winners' shares together. */
  paid: birr,
  profit: birr,
  /** What it adds to each of its day's totals. Those to which it adds nothing are left out. */
  totals: z.partialRecord(z.enum(MONEY_TOTALS), birr),
  isFreeGame: z.boolean(),
  winnerCard: z.int().nullable(),
  winnerCards: z.array(z.int()),
  marks: z.array(z.enum(GAME_MARKS)),
  /** Who started it. The lists of a reseller leave it out. */
  cashier: cashierName.optional(),
});

export type GameRowOnWire = z.output<typeof gameRow>;

export const gameListQuery = listQuery(
  {
    status: oneOf(GAME_STATUSES),
    gameType: oneOf([...GAME_KINDS, ...KIND_GROUPS]),
    mark: oneOf(GAME_MARKS),
    startDate: dayInput,
    endDate: dayInput,
    firstNumber: z.int32(),
    lastNumber: z.int32(),
    cashierId: z.uuid(),
  },
  ['id', 'gameNumber', 'createdAt', 'players', 'totalBetAmount', 'status'],
);

export type GameFilter = NonNullable<z.output<typeof gameListQuery>['filter']>;
