import { hasStatus } from '@bingo-hall/shared/client';
import type { EndpointName } from '@bingo-hall/shared/contract';
import { ATTENTION_KINDS } from '@bingo-hall/shared/network';
import { isBase } from '../../providers/backends';
import type { Filter } from '../../providers/data-provider';
import { DESK, RESOURCES } from '../desk';
import { profitsInRows } from '../figures/base-profits';
import { profitPeriods, type Period, type ProfitDay } from '../figures/periods';
import type { Ask } from './ask';

const LAST_GAMES = 200;

interface Row {
  readonly _id: string;
}

interface Paged {
  /** The route by which each deployment filters, sorts and pages its part. */
  readonly list: EndpointName;
  /** Added to every filter. */
  readonly scope?: Filter;
}

interface Whole {
  /** Fetches all of one deployment's part. */
  readonly all: (ask: Ask, filter: Filter) => Promise<Row[]>;
  /** Makes one list of the sorted parts, where joining them is not enough. */
  readonly combine?: (rows: never[], filter: Filter) => Row[];
}

export type Source = (Paged | Whole) & {
  /** The field that a sort by `id` stands for. */
  readonly orderBy: string;
  readonly one?: (ask: Ask, id: string) => Promise<Row | undefined>;
};

const scope = DESK.isHostsOnly ? { isHost: true } : {};

/** The halls of this desk, or the one that the filter names. */
export function whichHalls({ adminId, group }: Filter): { filter: string } {
  return {
    filter: JSON.stringify(adminId ? { ...scope, adminId } : { ...scope, role: 'operator', group }),
  };
}

/** Any record can be named in an address, but the hosts' screen shows only those of its own halls. */
async function isOnThisDesk(ask: Ask, { _id: adminId }: Row): Promise<boolean> {
  return !DESK.isHostsOnly || (await ask('halls', { query: whichHalls({ adminId }) })).length > 0;
}

const daysOf = ({ startDate, endDate }: Filter): Record<string, string | undefined> => ({
  startDate: startDate?.toString(),
  endDate: endDate?.toString(),
});

async function profits(ask: Ask, filter: Filter): Promise<ProfitDay[]> {
  try {
    return await ask('networkProfits', { query: { ...daysOf(filter), ...whichHalls(filter) } });
  } catch (error) {
    if (!isBase() || !hasStatus(error, 404)) throw error;
    return profitsInRows(await ask('halls', { query: whichHalls(filter) }), filter.by as Period);
  }
}

export const SOURCES: Readonly<Partial<Record<string, Source>>> = {
  [RESOURCES.halls]: {
    list: 'halls',
    scope: { ...scope, role: 'operator' },
    orderBy: 'username',
    one: async (ask, adminId) => (await ask('halls', { query: whichHalls({ adminId }) }))[0],
  },
  [RESOURCES.resellers]: { list: 'halls', scope: { role: 'reseller' }, orderBy: 'username' },
  [RESOURCES.transactions]: {
    list: 'transactions',
    scope,
    orderBy: 'date',
    async one(ask, id) {
      const receipt = await ask('transaction', { params: { id } });
      const isOwnCredit = receipt.fromAdmin._id === receipt.toAdmin._id;
      return isOwnCredit || (await isOnThisDesk(ask, receipt.toAdmin)) ? receipt : undefined;
    },
  },
  [RESOURCES.requests]: { list: 'requests', scope, orderBy: 'createdAt' },
  [RESOURCES.inspections]: { list: 'inspectAttempts', orderBy: 'timestamp' },
  [RESOURCES.audit]: { list: 'auditLog', orderBy: 'createdAt' },

  [RESOURCES.attention]: {
    orderBy: 'turn',
    // Those who wait for an answer come first, and of them whoever has waited longest.
    all: async (ask) =>
      (await ask('attention', { query: { filter: JSON.stringify(scope) } })).map((item) => ({
        ...item,
        turn: `${ATTENTION_KINDS.indexOf(item.kind)} ${item.daysLeft?.toFixed(2) ?? item.createdAt}`,
      })),
  },
  [RESOURCES.games]: {
    orderBy: 'createdAt',
    all: (ask, { adminId }) =>
      adminId
        ? ask('lastGamesOfHall', { params: { adminId: String(adminId) } })
        : ask('lastGames', { query: whichHalls({}) }),
    combine: (games) => games.slice(0, LAST_GAMES),
    async one(ask, gameId) {
      const game = await ask('gameRecord', { params: { gameId } });
      return (await isOnThisDesk(ask, game.admin)) ? game : undefined;
    },
  },
  [RESOURCES.profits]: {
    orderBy: 'date',
    all: async (ask, filter) =>
      (await profits(ask, filter)).map((day) => ({ ...day, _id: day.date })),
    combine: (days: ProfitDay[], { by }) => profitPeriods(days, by as Period),
  },
  [RESOURCES.multiplier]: {
    orderBy: 'totalProfit',
    all: async (ask, filter) =>
      (await ask('allMultiplierStats', { query: { ...daysOf(filter), ...whichHalls({}) } })).admins,
  },
  [RESOURCES.statement]: {
    orderBy: 'position',
    all: async (ask, filter) => {
      const query = { ...daysOf(filter), adminId: filter.adminId?.toString() };
      const { lines } = await ask('walletStatement', { query });
      return lines.map((line, position) => ({ ...line, position }));
    },
  },
  [RESOURCES.presets]: {
    orderBy: 'name',
    all: async (ask) => (await ask('presets', {})).filter(({ isGlobalPreset }) => isGlobalPreset),
  },
  [RESOURCES.lockouts]: { orderBy: 'until', all: (ask) => ask('lockouts', {}) },
};
