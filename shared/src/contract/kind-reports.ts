import { z } from 'zod';
import { adminParams as params, birr, day, dayRange, identified } from './fields';
import { gameListQuery, gameRow } from './game-row';

const games = z.array(gameRow);

const multiplierGames = z.object({
  games,
  totalGames: z.int(),
  totalProfit: birr,
  adminUsername: z.string(),
});
export const kindStats = z.object({
  totalGames: z.int(),
  totalBettingAmount: birr,
  totalPayoutToWinners: birr,
  totalProfit: birr,
  averageProfit: birr,
});
const houseDay = z.object({ date: day, totalGames: z.int(), totalProfit: birr });

const profitDay = z.object({ date: day, profit: birr, gamesCount: z.int() });
const profitWeek = z.object({ week: z.string(), profit: birr, days: z.array(profitDay) });
const profitMonth = z.object({ month: z.string(), profit: birr, weeks: z.array(profitWeek) });

/** The base API's reports on one kind of game. */
export const kindReportSchemas = {
  multiplierGames: { params, query: gameListQuery, response: multiplierGames },
  ownMultiplierGames: { query: gameListQuery, response: multiplierGames },
  multiplierDays: {
    params,
    query: dayRange,
    response: z.object({
      dailyProfits: z.array(z.object({ date: day, totalProfit: birr, gamesCount: z.int() })),
    }),
  },
  multiplierProfits: {
    query: dayRange,
    response: z.object({
      adminsSummary: z.array(
        z.object({
          ...identified,
          adminUsername: z.string(),
          totalProfit: birr,
          months: z.array(profitMonth),
        }),
      ),
    }),
  },
  multiplierStats: {
    params,
    query: dayRange,
    response: z.object({ multiplierGamesStats: kindStats }),
  },

  houseGames: {
    params,
    query: gameListQuery,
    response: z.object({ days: z.array(z.object({ date: day, games })) }),
  },
  houseDays: { params, query: dayRange, response: z.object({ dailyProfits: z.array(houseDay) }) },
  houseSummary: {
    params,
    query: dayRange,
    response: z.object({ totalProfit: birr, dailyProfits: z.array(houseDay) }),
  },
  houseStats: { params, query: dayRange, response: z.object({ houseGamesStats: kindStats }) },

  jackpotHistory: { query: gameListQuery, response: games },
  bonusGames: { query: gameListQuery, response: games },
  freeGameDays: {
    params,
    query: dayRange,
    response: z.array(z.object({ date: day, gamesCount: z.int(), totalBetAmount: birr })),
  },
  bonusDays: {
    query: dayRange,
    response: z.array(z.object({ date: day, totalBonusAmount: birr, totalGames: z.int() })),
  },
};
