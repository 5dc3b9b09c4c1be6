import type { AnswerOf } from '@bingo-hall/shared/contract';
import { shareOf } from '../../numbers';
import type { Adapters } from './adapter';
import { accountNamed, accountsOf, isWanted } from './halls';
import { filterOf, gameOf, isWithin, pageOf, type Game } from './lists';
import { BASE_COMMISSION_RATE, multiplierProfits } from './totals';

function withCommission(given: AnswerOf<'lastGames'>[number]): Game {
  const game = gameOf(given);
  const stakes = game.totalBetAmount;
  return { ...game, commission: stakes && shareOf(stakes, BASE_COMMISSION_RATE) };
}

export const oversightAdapters: Adapters = {
  logout: () => Promise.resolve({ answer: {} }),
  attention: () => Promise.resolve({ answer: [] }),

  async lastGames({ ask, query }) {
    const games = await ask('lastGames');
    const wanted = games.filter(({ admin }) =>
      isWanted(accountNamed(admin.username), filterOf(query)),
    );
    return { answer: wanted.map(withCommission) };
  },
  lastGamesOfHall: async ({ ask, params }) => ({
    answer: (await ask('lastGamesOfHall', { params })).map(withCommission),
  }),

  async allMultiplierStats(exchange) {
    const admins = (await multiplierProfits(exchange))
      .map(({ _id, adminUsername, totalGames, totalProfit }) => ({
        ...{ _id, totalGames, totalProfit, averageProfit: totalProfit / totalGames },
        ...accountNamed(adminUsername),
      }))
      .filter((hall) => isWanted(hall, filterOf(exchange.query)));
    return { answer: { admins } };
  },

  async transactions(exchange) {
    const { adminId, ...filter } = filterOf(exchange.query);
    const only = adminId
      ? (await accountsOf(exchange)).find(({ _id }) => _id === adminId)
      : undefined;
    const isTo = (username: string): boolean =>
      adminId
        ? only?.username === username
        : isWanted(accountNamed(username), {
            ...filter,
            role: filter.isHost ? 'operator' : undefined,
          });
    const rows = (await exchange.ask('transactions'))
      .filter(({ date, toAdmin }) => isWithin(filter, date) && isTo(toAdmin.username))
      .filter(({ amount }) => amount > 0 || !filter.isHost)
      .map((row) => ({ ...row, fromAdmin: {} }));
    return pageOf(rows, exchange.query, 'date');
  },

  async inspectAttempts({ ask, query }) {
    const filter = filterOf(query);
    const attempts = (await ask('inspectAttempts')).filter(
      ({ timestamp, adminUsername }) =>
        isWithin(filter, timestamp) && isWanted(accountNamed(adminUsername), filter),
    );
    return pageOf(attempts, query, 'timestamp');
  },
};
