import { z } from 'zod';
import { GAME_KINDS, GAME_STATUSES } from '../games';
import { birr, day, digits, identified, instant, oneOf } from './fields';
import { listQuery } from './lists';

const gameRow = z.object({
  ...identified,
  gameId: z.string(),
  gameNumber: z.int().optional(),
  gameType: z.enum(GAME_KINDS).optional(),
  createdAt: instant,
  date: day,
  status: z.enum(GAME_STATUSES),
  bettingAmount: z.union([birr, z.array(birr)]),
  players: z.int(),
  numberOfPlayers: z.int(),
  houseCardCount: z.int(),
  totalBetAmount: birr.optional(),
  commissionRate: z.number(),
  payoutToWinner: birr,
  profit: birr,
  isFreeGame: z.boolean(),
  winnerCards: z.array(z.int()).optional(),
  isUnclaimed: z.boolean().optional(),
  isRedraw: z.boolean().optional(),
  hasWithdrawnWin: z.boolean().optional(),
  hasLateWin: z.boolean().optional(),
  hasClaimAfterEnd: z.boolean().optional(),
});

export const reportSchemas = {
  stats: {
    response: z.object({
      statsByPeriod: z.array(z.object({ date: day, profit: birr })),
      totalGames: z.int(),
      totalProfit: birr,
      totalBetAmount: birr,
      wallet: birr,
      commissionRate: z.number().optional(),
    }),
  },
  myGames: {
    query: listQuery(
      { status: oneOf(GAME_STATUSES), gameType: oneOf(GAME_KINDS), startDate: day, endDate: day },
      ['id', 'gameNumber', 'createdAt', 'players', 'totalBetAmount', 'status'],
    ).extend({ page: digits.pipe(z.int().min(1)).optional() }),
    response: z.object({ games: z.array(gameRow), totalPages: z.int(), totalGames: z.int() }),
  },
};
