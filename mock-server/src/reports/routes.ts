import { rateToFraction, sum, toBirr } from '@bingo-hall/shared/money';
import type { Routes } from '../http/call';
import { balanceOf, ledgerAccount } from '../ledger/ledger';
import { getHall } from '../operators/halls';
import { totalsByDay } from './daily-totals';
import { listGames } from './game-list';

export const reportRoutes = {
  async stats({ db, actor }) {
    const days = await totalsByDay(db, actor.id);
    return {
      statsByPeriod: days.map(({ day, commission }) => ({ date: day, profit: toBirr(commission) })),
      totalGames: days.reduce((total, { games }) => total + games, 0),
      totalProfit: toBirr(sum(days.map(({ commission }) => commission))),
      totalBetAmount: toBirr(sum(days.map(({ stakes }) => stakes))),
      wallet: toBirr(await balanceOf(db, ledgerAccount(actor.id, 'wallet'))),
      commissionRate: rateToFraction((await getHall(db, actor.id)).commission_rate),
    };
  },

  myGames: listGames,
} satisfies Partial<Routes>;
