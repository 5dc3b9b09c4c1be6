import type { DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { getAccount } from '../../domain/accounts/accounts';
import type { Answer, Call, CallTo, Routes } from '../../domain/context/context';
import { multiplierProfit } from '../../domain/games/game-filter';
import { isSortedByTime, listGames } from '../../domain/games/game-list';
import { getOwnOrManaged, namesInCare } from '../../domain/halls/hall-access';
import { totalsByDay, type Scope } from '../../domain/totals/daily-totals';
import { kindStats, profitByDay, profitByMonth, profitOf } from '../../domain/totals/kind-reports';
import { inTurns } from '../../plumbing/http/lists';
import { Sliced } from '../../plumbing/http/sliced';
import { byDay } from './games-by-day';

type HallCall = Call & { params: { adminId: string } };

type Hall = { id: string; username: string };

/** The hall that the path names, which must be the actor's own or one that it manages. */
function hallIn({ db, actor, params }: HallCall): Promise<Hall> {
  return getOwnOrManaged(db, actor, params.adminId);
}

async function scopeOf(
  call: HallCall & { query: Partial<DayRange> },
  gameType?: Scope['gameType'],
): Promise<Scope> {
  return { ...call.query, hallId: (await hallIn(call)).id, gameType };
}

async function multiplierGames(
  call: CallTo<'ownMultiplierGames'>,
  { id: hallId, username }: Hall,
): Promise<Answer<'multiplierGames'>> {
  const gameType = 'multiplierBingo';
  const { games, total } = await listGames(call, hallId, call.query, { gameType });
  return {
    games,
    totalGames: total,
    totalProfit: birr(await multiplierProfit(call.db, hallId, call.query.filter)),
    adminUsername: username,
  };
}

async function houseSummary(call: CallTo<'houseSummary'>): Promise<AnswerOf<'houseSummary'>> {
  const days = await profitByDay(call.db, await scopeOf(call, 'house'));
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
  multiplierGames: async (call) => multiplierGames(call, await hallIn(call)),
  ownMultiplierGames: async (call) => multiplierGames(call, await getAccount(call.db, call.hallId)),

  async multiplierDays(call) {
    const days = await profitByDay(call.db, await scopeOf(call, 'multiplierBingo'));
    return {
      dailyProfits: days.map(({ day, games, profit }) => ({
        date: day,
        gamesCount: games,
        totalProfit: birr(profit),
      })),
    };
  },

  async multiplierProfits(call) {
    const { db, actor, hallId, query } = call;
    const halls: Hall[] =
      actor.halls.managed === 'none' ? [await getAccount(db, hallId)] : await namesInCare(call);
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

  multiplierStats: async (call) => ({
    multiplierGamesStats: await kindStats(call.db, await scopeOf(call, 'multiplierBingo')),
  }),

  async houseGames(call) {
    const { games } = await listGames(call, (await hallIn(call)).id, call.query, {
      gameType: 'house',
    });
    return { days: new Sliced(byDay(games, isSortedByTime(call.query))) };
  },
  houseDays: houseSummary,
  houseSummary,
  houseStats: async (call) => ({
    houseGamesStats: await kindStats(call.db, await scopeOf(call, 'house')),
  }),

  jackpotHistory: async (call) =>
    (await listGames(call, call.hallId, call.query, { gameType: 'jackpot' })).games,
  bonusGames: async (call) =>
    (await listGames(call, call.hallId, call.query, { mark: 'bonus' })).games,

  async freeGameDays(call) {
    const days = await totalsByDay(call.db, await scopeOf(call), ['free_games', 'free_stakes']);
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
