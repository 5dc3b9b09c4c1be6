import { addDays, addisDay, addisInstant, type Day } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { addBirr, shareOf } from '../../numbers';
import type { Adapters, Exchange } from './adapter';
import { dayOf, gameOf, isWithin } from './lists';

/** The base API does not tell a hall its commission rate, and reckons with this one. */
export const BASE_COMMISSION_RATE = 0.2;
const FIRST_DAY = '2000-01-01';

/** What one report adds to one day. */
type Entry = readonly [date: Day, figures: Record<string, number>];

async function bonusDays({ ask, query }: Exchange): Promise<AnswerOf<'bonusDays'>> {
  const { startDate = FIRST_DAY, endDate = addisDay(new Date()) } = query;
  const end = new Date(addisInstant(addDays(endDate, 1)).getTime() - 1);
  const days = await ask('bonusDays', {
    query: { startDate: addisInstant(startDate).toISOString(), endDate: end.toISOString() },
  });
  return days.map((day) => ({ ...day, date: dayOf(day.date) }));
}

async function entriesOf(exchange: Exchange): Promise<{ names: string[]; entries: Entry[] }> {
  const { ask, params, query } = exchange;
  if (query.gameType === 'house') {
    const { dailyProfits } = await ask('houseDays', { params });
    return {
      names: ['games', 'houseProfit'],
      entries: dailyProfits.map((day) => [
        day.date,
        { games: day.totalGames, houseProfit: day.totalProfit },
      ]),
    };
  }
  const { dailyProfits } = await ask('multiplierDays', { params });
  const multiplier = dailyProfits.map(({ date, gamesCount: games, totalProfit }): Entry => [
    date,
    { games, multiplierProfit: totalProfit, netProfit: totalProfit },
  ]);
  if (query.gameType) return { names: ['games', 'multiplierProfit'], entries: multiplier };

  const [{ statsByPeriod }, free, bonuses] = await Promise.all([
    ask('stats'),
    ask('freeGameDays', { params }),
    bonusDays(exchange),
  ]);
  const cost = (date: Day, name: string, birr: number): Entry => [
    date,
    { [name]: birr, netProfit: -birr },
  ];
  return {
    names: ['regularProfit', 'multiplierProfit', 'houseSponsor', 'totalBonus', 'netProfit'],
    entries: [
      ...multiplier,
      ...statsByPeriod.map(({ date, profit }): Entry => [
        date,
        { regularProfit: profit, netProfit: profit },
      ]),
      ...free.map((day) =>
        cost(day.date, 'houseSponsor', shareOf(day.totalBetAmount, BASE_COMMISSION_RATE)),
      ),
      ...bonuses.map((day) => cost(day.date, 'totalBonus', day.totalBonusAmount)),
    ],
  };
}

/** Each hall's multiplier days in the range. */
export async function multiplierProfits({
  ask,
  query,
}: Exchange): Promise<
  (AnswerOf<'multiplierProfits'>['adminsSummary'][number] & { totalGames: number })[]
> {
  const { adminsSummary } = await ask('multiplierProfits');
  return adminsSummary.flatMap((hall) => {
    const months = hall.months.map((month) => ({
      ...month,
      weeks: month.weeks.map((week) => ({
        ...week,
        days: week.days.filter(({ date }) => isWithin(query, date)),
      })),
    }));
    const days = months.flatMap(({ weeks }) => weeks).flatMap((week) => week.days);
    const totalProfit = addBirr(days.map(({ profit }) => profit));
    const totalGames = days.reduce((games, { gamesCount }) => games + gamesCount, 0);
    return days.length > 0 ? [{ ...hall, _id: hall.id, months, totalProfit, totalGames }] : [];
  });
}

export const totalAdapters: Adapters = {
  nextGame: async ({ ask }) => ({ answer: { wallet: (await ask('stats')).wallet } }),
  bonusDays: async (exchange) => ({ answer: await bonusDays(exchange) }),
  multiplierProfits: async (exchange) => ({
    answer: { adminsSummary: await multiplierProfits(exchange) },
  }),

  async dailyTotals(exchange) {
    const { names, entries: all } = await entriesOf(exchange);
    const entries = all
      .filter(([date]) => isWithin(exchange.query, date))
      .map(([date, figures]): Entry => [dayOf(date), figures]);
    const sumOf = (some: Entry[]): Record<string, number> =>
      Object.fromEntries(
        names.map((name) => [name, addBirr(some.map(([, figures]) => figures[name] ?? 0))]),
      );
    const dates = [...new Set(entries.map(([date]) => date))].sort().reverse();
    const days = dates.map((date) => ({ date, ...sumOf(entries.filter(([day]) => day === date)) }));
    return { answer: { days, total: sumOf(entries) } };
  },

  async multiplierStats({ ask, params, query }) {
    if (!query.startDate && !query.endDate)
      return { answer: await ask('multiplierStats', { params }) };
    const games = (await ask('ownMultiplierGames')).games
      .map(gameOf)
      .filter(({ createdAt }) => isWithin(query, createdAt));
    const sumOf = (name: 'totalBetAmount' | 'payoutToWinner' | 'profit'): number =>
      addBirr(games.map((game) => game[name] ?? 0));
    const multiplierGamesStats = {
      totalGames: games.length,
      totalBettingAmount: sumOf('totalBetAmount'),
      totalPayoutToWinners: sumOf('payoutToWinner'),
      totalProfit: sumOf('profit'),
      averageProfit: sumOf('profit') / Math.max(1, games.length),
    };
    return { answer: { multiplierGamesStats } };
  },
};
