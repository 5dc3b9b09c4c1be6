import type { DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { getAccount } from '../../domain/accounts/accounts';
import type { Answer, RequestContext, ContextOf, Routes } from '../../domain/context/context';
import { multiplierProfit } from '../../domain/games/game-filter';
import { isSortedByTime, listGames } from '../../domain/games/game-list';
import { getOwnOrManaged, managedAccountNames } from '../../domain/halls/hall-access';
import { totalsByDay, type Scope } from '../../domain/totals/daily-totals';
import { kindStats, profitByDay, profitByMonth, profitOf } from '../../domain/totals/kind-reports';
import { inTurns } from '../../plumbing/http/lists';
import { Sliced } from '../../plumbing/http/sliced';
import { byDay } from './games-by-day';

type HallContext = RequestContext & { params: { adminId: string } };

type Hall = { id: string; username: string };

/** The hall that the path names, which must be the actor's own or one that it manages. */
function hallIn({ db, actor, params }: HallContext): Promise<Hall> {
  return getOwnOrManaged(db, actor, params.adminId);
}

async function scopeOf(
  context: HallContext & { query: Partial<DayRange> },
  gameType?: Scope['gameType'],
): Promise<Scope> {
  return { ...context.query, hallId: (await hallIn(context)).id, gameType };
}

async function multiplierGames(
  context: ContextOf<'ownMultiplierGames'>,
  { id: hallId, username }: Hall,
): Promise<Answer<'multiplierGames'>> {
  const gameType = 'multiplierBingo';
  const { games, total } = await listGames(context, hallId, context.query, { gameType });
  return {
    games,
    totalGames: total,
    totalProfit: birr(await multiplierProfit(context.db, hallId, context.query.filter)),
    adminUsername: username,
  };
}

async function houseSummary(context: ContextOf<'houseSummary'>): Promise<AnswerOf<'houseSummary'>> {
  const days = await profitByDay(context.db, await scopeOf(context, 'house'));
  return {
    totalProfit: profitOf(days),
    dailyProfits: days.map(({ day, games, profit }) => ({
      date: day,
      totalGames: games,
      totalProfit: birr(profit),
    })),
  };
}

export const kindReportRoutes = {
  multiplierGames: async (context) => multiplierGames(context, await hallIn(context)),
  ownMultiplierGames: async (context) =>
    multiplierGames(context, await getAccount(context.db, context.hallId)),

  async multiplierDays(context) {
    const days = await profitByDay(context.db, await scopeOf(context, 'multiplierBingo'));
    return {
      dailyProfits: days.map(({ day, games, profit }) => ({
        date: day,
        gamesCount: games,
        totalProfit: birr(profit),
      })),
    };
  },

  async multiplierProfits(context) {
    const { db, actor, hallId, query } = context;
    const halls: Hall[] =
      actor.halls.managed === 'none'
        ? [await getAccount(db, hallId)]
        : await managedAccountNames(context);
    const summaries = await inTurns(halls, 1, async ([hall]) => {
      if (!hall) return [];
      const { id, username: adminUsername } = hall;
      const days = await profitByDay(db, { ...query, hallId: id, gameType: 'multiplierBingo' });
      if (days.length === 0) return [];
      return [
        { _id: id, id, adminUsername, totalProfit: profitOf(days), months: profitByMonth(days) },
      ];
    });
    return { adminsSummary: summaries };
  },

  multiplierStats: async (context) => ({
    multiplierGamesStats: await kindStats(context.db, await scopeOf(context, 'multiplierBingo')),
  }),

  async houseGames(context) {
    const { games } = await listGames(context, (await hallIn(context)).id, context.query, {
      gameType: 'house',
    });
    return { days: new Sliced(byDay(games, isSortedByTime(context.query))) };
  },
  houseDays: houseSummary,
  houseSummary,
  houseStats: async (context) => ({
    houseGamesStats: await kindStats(context.db, await scopeOf(context, 'house')),
  }),

  jackpotHistory: async (context) =>
    (await listGames(context, context.hallId, context.query, { gameType: 'jackpot' })).games,
  bonusGames: async (context) =>
    (await listGames(context, context.hallId, context.query, { mark: 'bonus' })).games,

  async freeGameDays(context) {
    const days = await totalsByDay(context.db, await scopeOf(context), [
      'free_games',
      'free_stakes',
    ]);
    return days
      .filter(({ free_games }) => free_games > 0)
      .map(({ day, free_games, free_stakes }) => ({
        date: day,
        gamesCount: free_games,
        totalBetAmount: birr(free_stakes),
      }));
  },

  async bonusDays({ db, hallId, query }) {
    const days = await totalsByDay(db, { ...query, hallId }, ['bonus_games', 'bonus']);
    return days
      .filter(({ bonus_games }) => bonus_games > 0)
      .map(({ day, bonus_games, bonus }) => ({
        date: day,
        totalGames: bonus_games,
        totalBonusAmount: birr(bonus),
      }));
  },
} satisfies Partial<Routes>;
