import { birr, toBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Routes } from '../../domain/context/context';
import { statementSeenBy } from '../../domain/credit/own-prices';
import { listGames } from '../../domain/games/game-list';
import { getGame } from '../../domain/games/stored-game';
import {
  findAccountWhere,
  getOwnOrManaged,
  isOwnOrManagedBy,
} from '../../domain/halls/hall-access';
import { getHall } from '../../domain/halls/halls';
import { balanceOf, ledgerAccount } from '../../domain/ledger/ledger';
import { walletStatement } from '../../domain/ledger/statement';
import { reserveBesideWallet } from '../../domain/reserves/reserves';
import { reserveStatement } from '../../domain/reserves/statement';
import { ALL_SUMS, totalOf, totalsByDay } from '../../domain/totals/daily-totals';
import { totalsOnWire } from '../../domain/totals/profit-table';
import { InSteps } from '../../plumbing/http/in-steps';
import { Refused } from '../../plumbing/http/refused';
import { reportOnGame } from './game-record';
import { addUpGames } from './game-totals';
import { gamesForSetup } from './games-for-setup';

const PAGE_SIZE = 20;

export const reportRoutes = {
  async stats({ db, hallId }) {
    const days = await totalsByDay(db, { hallId }, ['games', 'stakes', 'commission']);
    const total = (name: 'games' | 'stakes' | 'commission'): number =>
      days.reduce((sum, day) => sum + day[name], 0);
    return {
      statsByPeriod: days.map(({ day, commission }) => ({ date: day, profit: birr(commission) })),
      totalGames: total('games'),
      totalProfit: birr(total('commission')),
      totalBetAmount: birr(total('stakes')),
      wallet: toBirr(await balanceOf(db, ledgerAccount(hallId, 'wallet'))),
      reserve: await reserveBesideWallet(db, await getHall(db, hallId)),
    };
  },

  async myGames(context) {
    if (context.actor.isHeldToTill) return gamesForSetup(context);
    const { page = 1, range = [(page - 1) * PAGE_SIZE, page * PAGE_SIZE - 1] } = context.query;
    const { games, total } = await listGames(context, context.hallId, { ...context.query, range });
    return { games, totalGames: total, totalPages: Math.ceil(total / (range[1] - range[0] + 1)) };
  },

  gameTotals: ({ db, hallId, query }) =>
    Promise.resolve(new InSteps(addUpGames(db, hallId, query.filter))),

  async gameRecord({ db, actor, params }) {
    const game = await getGame(db, params.gameId);
    const hall = await findAccountWhere(db, game.hall_id, isOwnOrManagedBy(actor));
    if (!hall) throw new Refused(refusal('gameNotFound'), 404);
    return reportOnGame(db, game);
  },

  async dailyTotals({ db, hallId, query }) {
    const scope = { ...query, hallId };
    const days = query.only === 'total' ? [] : await totalsByDay(db, scope, ALL_SUMS);
    return {
      days: days.map((sums) => ({ date: sums.day, ...totalsOnWire(sums) })),
      total: totalsOnWire(await totalOf(db, scope, ALL_SUMS)),
    };
  },

  async walletStatement({ db, actor, hallId, query, now }) {
    const { id } = await getOwnOrManaged(db, actor, query.adminId ?? hallId);
    const statement = statementSeenBy(actor, id, await walletStatement(db, id, query, now, hallId));
    return { ...statement, reserve: await reserveStatement(db, id, query) };
  },
} satisfies Partial<Routes>;
