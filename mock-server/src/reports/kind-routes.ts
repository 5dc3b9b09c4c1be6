import type { DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Call, CallTo, Routes } from '../http/call';
import { Refused } from '../http/refused';
import { totalsByDay, type Scope } from './daily-totals';
import { listGames, multiplierProfit } from './game-list';
import { groupBy, kindStats, profitByDay, profitByMonth, profitOf } from './kind-reports';
import { birr } from './profit-table';

type HallCall = Call & { params: { adminId: string } };

/** The hall that the path names, which must be the caller's own. */
function hallIn({ actor, params }: HallCall): string {
  if (params.adminId !== actor.id) throw new Refused(refusal('notAllowed'), 403);
  return actor.id;
}

function scopeOf(
  call: HallCall & { query: Partial<DayRange> },
  gameType?: Scope['gameType'],
): Scope {
  return { ...call.query, hallId: hallIn(call), gameType };
}

async function multiplierGames(
  call: CallTo<'ownMultiplierGames'>,
  hallId: string,
): Promise<AnswerOf<'multiplierGames'>> {
  const gameType = 'multiplierBingo';
  const { games, total } = await listGames(call, hallId, call.query, { gameType });
  return {
    games,
    totalGames: total,
    totalProfit: birr(await multiplierProfit(call.db, hallId, call.query.filter)),
    adminUsername: call.actor.username,
  };
}

async function houseSummary(call: CallTo<'houseSummary'>): Promise<AnswerOf<'houseSummary'>> {
  const days = await profitByDay(call.db, scopeOf(call, 'house'));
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
  multiplierGames: (call) => multiplierGames(call, hallIn(call)),
  ownMultiplierGames: (call) => multiplierGames(call, call.actor.id),

  async multiplierDays(call) {
    const days = await profitByDay(call.db, scopeOf(call, 'multiplierBingo'));
    return {
      dailyProfits: days.map(({ day, games, profit }) => ({
        date: day,
        gamesCount: games,
        totalProfit: birr(profit),
      })),
    };
  },

  async multiplierProfits({ db, actor: { id, username }, query }) {
    const days = await profitByDay(db, { ...query, hallId: id, gameType: 'multiplierBingo' });
    const summary = {
      _id: id,
      id,
      adminUsername: username,
      totalProfit: profitOf(days),
      months: profitByMonth(days),
    };
    return { adminsSummary: days.length > 0 ? [summary] : [] };
  },

  multiplierStats: async (call) => ({
    multiplierGamesStats: await kindStats(call.db, scopeOf(call, 'multiplierBingo')),
  }),

  async houseGames(call) {
    const { games } = await listGames(call, hallIn(call), call.query, { gameType: 'house' });
    return {
      days: groupBy(games, ({ date }) => date).map(([date, ofDay]) => ({ date, games: ofDay })),
    };
  },
  houseDays: houseSummary,
  houseSummary,
  houseStats: async (call) => ({
    houseGamesStats: await kindStats(call.db, scopeOf(call, 'house')),
  }),

  jackpotHistory: async (call) =>
    (await listGames(call, call.actor.id, call.query, { gameType: 'jackpot' })).games,
  bonusGames: async (call) =>
    (await listGames(call, call.actor.id, call.query, { mark: 'bonus' })).games,

  async freeGameDays(call) {
    const days = await totalsByDay(call.db, scopeOf(call), ['free_games', 'free_stakes']);
    return days
      .filter(({ free_games }) => free_games > 0)
      .map(({ day, free_games, free_stakes }) => ({
        date: day,
        gamesCount: free_games,
        totalBetAmount: birr(free_stakes),
      }));
  },

  async bonusDays({ db, actor, query }) {
    const days = await totalsByDay(db, { ...query, hallId: actor.id }, ['bonus_games', 'bonus']);
    return days
      .filter(({ bonus_games }) => bonus_games > 0)
      .map(({ day, bonus_games, bonus }) => ({
        date: day,
        totalGames: bonus_games,
        totalBonusAmount: birr(bonus),
      }));
  },
} satisfies Partial<Routes>;
