import type { Role } from '@bingo-hall/shared/access';
import type {
  AnswerOf,
  AttentionOnWire,
  GameRowOnWire,
  PresetOnWire,
} from '@bingo-hall/shared/contract';
import { ATTENTION_KINDS } from '@bingo-hall/shared/network';
import { isOffered, PORTAL, type Ask } from '../api';
import { profitsInRows } from './base-profits';
import { profitPeriods, type Period, type ProfitDay } from './periods';
import { byDate, DAYS, PRESET_SOURCE, queryOf, WALLET_SOURCE, whole } from './sources';
import type { Filter, Source, SourceRow } from './sources';

const LAST_GAMES = 200;
const SCOPE = PORTAL.isHostsOnly ? { isHost: true } : {};

const inScope = (filter: Filter): Filter => ({ ...filter, ...SCOPE });

/** The query for the portal's halls, or for the one that the filter names. */
export function hallsQuery({ adminId }: Filter = {}): { filter: string } {
  return { filter: JSON.stringify(inScope(adminId ? { adminId } : { role: 'operator' })) };
}

async function findAccount(ask: Ask, adminId: string): Promise<SourceRow | undefined> {
  return (await ask('halls', { query: hallsQuery({ adminId }) }))[0];
}

/** Any record can be named in an address, but the hosts' portal shows only those of its own halls. */
async function isInScope(ask: Ask, account: SourceRow): Promise<boolean> {
  return !PORTAL.isHostsOnly || (await findAccount(ask, account._id)) !== undefined;
}

const accounts = (role: Role): Source => ({
  list: 'halls',
  orderBy: 'username',
  filterOf: (filter) => inScope({ group: 'current', ...filter, role }),
  find: findAccount,
});

export const NETWORK_SOURCES: Readonly<Record<string, Source>> = {
  halls: accounts('operator'),
  resellers: accounts('reseller'),
  people: { list: 'allPeople', orderBy: 'createdAt' },
  'own-halls': { ...whole('ownHalls'), orderBy: 'username' },
  transactions: {
    list: 'transactions',
    orderBy: 'date',
    filterOf: inScope,
    async find(ask, id) {
      const receipt = await ask('transaction', { params: { id } });
      const isOwnCredit = receipt.fromAdmin._id === receipt.toAdmin._id;
      return isOwnCredit || (await isInScope(ask, receipt.toAdmin)) ? receipt : undefined;
    },
  },
  requests: { list: 'requests', orderBy: 'createdAt', filterOf: inScope },
  'inspect-attempts': { list: 'inspectAttempts', orderBy: 'timestamp' },
  'audit-log': { list: 'auditLog', orderBy: 'createdAt' },
  attention: {
    list: 'attention',
    orderBy: 'turn',
    fetchWhole: (ask) => ask('attention', { query: { filter: JSON.stringify(SCOPE) } }),
    // Those who wait for an answer come first, and of them whoever has waited longest.
    rowsOf: (items: AttentionOnWire[]) =>
      items.map((item) => ({
        ...item,
        turn: `${ATTENTION_KINDS.indexOf(item.kind)} ${item.daysLeft?.toFixed(2) ?? item.createdAt}`,
      })),
  },
  games: {
    list: 'lastGames',
    orderBy: 'createdAt',
    fetchWhole: (ask, { adminId }) =>
      adminId
        ? ask('lastGamesOfHall', { params: { adminId: String(adminId) } })
        : ask('lastGames', { query: hallsQuery() }),
    combine: (games: GameRowOnWire[], { firstNumber, lastNumber }) =>
      games
        .filter(
          ({ gameNumber }) =>
            !(gameNumber < Number(firstNumber) || gameNumber > Number(lastNumber)),
        )
        .slice(0, LAST_GAMES),
    async find(ask, gameId) {
      const game = await ask('gameRecord', { params: { gameId } });
      return (await isInScope(ask, game.admin)) ? game : undefined;
    },
  },
  profits: {
    list: 'halls',
    orderBy: 'date',
    rowsOf: byDate,
    fetchWhole: (ask, filter, deployment) =>
      ask('networkProfits', { query: { ...queryOf(filter, DAYS), ...hallsQuery(filter) } }).catch(
        async (error: unknown) => {
          if (isOffered('networkProfits', deployment)) throw error;
          return profitsInRows(
            await ask('halls', { query: hallsQuery(filter) }),
            filter.by as Period,
          );
        },
      ),
    combine: (days: ProfitDay[], { by }) => profitPeriods(days, by as Period),
  },
  multiplier: {
    list: 'allMultiplierStats',
    orderBy: 'totalProfit',
    fetchWhole: (ask, filter) =>
      ask('allMultiplierStats', { query: { ...queryOf(filter, DAYS), ...hallsQuery() } }),
    rowsOf: ({ admins }: AnswerOf<'allMultiplierStats'>) => admins,
  },
  wallet: WALLET_SOURCE,
  presets: {
    ...PRESET_SOURCE,
    orderBy: 'name',
    rowsOf: (all: PresetOnWire[]) => all.filter(({ isGlobalPreset }) => isGlobalPreset),
  },
  lockouts: { ...whole('lockouts'), orderBy: 'until' },
};
