import { addisDay } from '@bingo-hall/shared/calendar';
import { birr, toBirr } from '@bingo-hall/shared/money';
import { sql } from 'kysely';
import { groupBy } from '../../db/group-by';
import { nameOf } from '../../domain/accounts/accounts';
import type { Routes } from '../../domain/context/context';
import {
  managedAccounts,
  matchesFilter,
  managedAccountNames,
} from '../../domain/halls/hall-access';
import { balanceOf, ledgerAccount } from '../../domain/ledger/ledger';
import { WALLET_BALANCE } from '../../domain/ledger/queries';
import { getNetworkSettings } from '../../domain/settings/settings';
import { totalOf } from '../../domain/totals/daily-totals';
import {
  addUp,
  firstOfLastMonths,
  HALLS_A_TURN,
  selectGamesAndCommission,
} from '../../domain/totals/hall-figures';
import { KIND_SUMS, kindStatsOf } from '../../domain/totals/kind-reports';
import { inTurns } from '../../plumbing/http/lists';
import { listHalls } from './hall-table';
import { lastGameRoutes } from './last-games';
import { prefixesOf } from './prefixes';

export const networkReportRoutes = {
  ...lastGameRoutes,
  halls: listHalls,

  async networkSummary(context) {
    const { db, actor } = context;
    const today = addisDay(context.now);
    const accounts = managedAccounts(context).where(await matchesFilter(db, context.query.filter));
    const { halls, wallets } = await accounts
      .where('role', '=', 'operator')
      .select([
        sql<number>`count(*)`.as('halls'),
        sql<number>`coalesce(sum(${WALLET_BALANCE}), 0)`.as('wallets'),
      ])
      .executeTakeFirstOrThrow();
    const play = await selectGamesAndCommission(db, accounts.select('id'), {
      startDate: today,
      endDate: today,
    }).executeTakeFirstOrThrow();
    const { hostPrefix, shareRate } = await getNetworkSettings(db);
    const wallet = toBirr(await balanceOf(db, ledgerAccount(actor.person.id, 'wallet')));
    return {
      account: { ...nameOf(actor.person), wallet, prefixes: await prefixesOf(db, actor.person.id) },
      ...{ hostPrefix, shareRate, halls },
      hallWallets: birr(wallets),
      gamesToday: play.games,
      todayProfit: birr(play.profit),
    };
  },

  async networkProfits(context) {
    const {
      filter,
      endDate,
      startDate = firstOfLastMonths(endDate ?? addisDay(context.now)),
    } = context.query;
    const days = await inTurns(await managedAccountNames(context, filter), HALLS_A_TURN, (halls) =>
      selectGamesAndCommission(
        context.db,
        halls.map(({ id }) => id),
        { startDate, endDate },
      )
        .select(['day', sql<number>`sum(stakes)`.as('stakes')])
        .where('games', '>', 0)
        .groupBy('day')
        .execute(),
    );
    return groupBy(days, ({ day }) => day)
      .sort(([a], [b]) => (a < b ? 1 : -1))
      .map(([date, parts]) => {
        const { games, stakes, profit } = addUp(parts, ['games', 'stakes', 'profit']);
        return { date, games, stakes: birr(stakes), profit: birr(profit) };
      });
  },

  async allMultiplierStats(context) {
    const { filter, ...range } = context.query;
    const all = await inTurns(await managedAccountNames(context, filter), HALLS_A_TURN, (halls) =>
      Promise.all(
        halls.map(async (hall) => ({
          ...hall,
          ...(await totalOf(
            context.db,
            { ...range, hallId: hall.id, gameType: 'multiplierBingo' },
            KIND_SUMS,
          )),
        })),
      ),
    );
    return {
      multiplierGamesStats: kindStatsOf(addUp(all, KIND_SUMS)),
      admins: all
        .filter(({ games }) => games > 0)
        .map((hall) => ({ ...nameOf(hall), ...kindStatsOf(hall) })),
    };
  },
} satisfies Partial<Routes>;
