import type { AnswerOf, EndpointName } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import type { Ask } from '../api';
import { reserveLines } from './reserve-lines';

export type Filter = Readonly<Record<string, string | number | boolean | undefined>>;

export interface SourceRow {
  readonly _id: string;
}

/** The routes behind a resource. */
export interface Source {
  readonly list: EndpointName;
  readonly one?: EndpointName;
  readonly create?: EndpointName;
  readonly update?: EndpointName;
  readonly delete?: EndpointName;
  /** Where the answer is more than its rows. */
  readonly rowsOf?: (answer: never) => SourceRow[];
  /** Of a list that is fetched whole: the rows that only an export has, after the others. */
  readonly exportRowsOf?: (answer: never) => SourceRow[];
  /** Fetches a list that the server does not page. Without it, the server filters, sorts and pages. */
  readonly fetchWhole?: (ask: Ask, filter: Filter, deployment: Deployment) => Promise<unknown>;
  /** Makes one list of the deployments' sorted rows, where joining them is not enough. */
  readonly combine?: (rows: never[], filter: Filter) => SourceRow[];
  /** Completes the filter of a paged list. */
  readonly filterOf?: (filter: Filter) => Filter;
  /** The field that a sort by `id` stands for. Without it, the server's order is kept. */
  readonly orderBy?: string;
  /** Finds a record that has no route of its own, or that not everyone may see. */
  readonly find?: (ask: Ask, id: string) => Promise<SourceRow | undefined>;
}

export const DAYS = ['startDate', 'endDate'];

export function queryOf(
  filter: Filter,
  names: readonly string[],
): Record<string, string | undefined> {
  return Object.fromEntries(names.map((name) => [name, filter[name]?.toString()]));
}

/** A list that comes whole. `names` are the parts of the filter that its route takes. */
export function whole<Name extends EndpointName>(
  list: Name,
  names: readonly string[] = [],
  rowsOf?: (answer: AnswerOf<Name>) => SourceRow[],
): Source {
  return {
    list,
    rowsOf,
    fetchWhole: (ask, filter) => ask(list, { query: queryOf(filter, names) } as never),
  };
}

export function byDate<Day extends { date: string }>(days: Day[]): (Day & SourceRow)[] {
  return days.map((day) => ({ ...day, _id: day.date }));
}

export const WALLET_SOURCE: Source = {
  ...whole('walletStatement', [...DAYS, 'adminId'], ({ lines }) => lines),
  exportRowsOf: reserveLines,
};

export const PRESET_SOURCE: Source = {
  ...whole('presets'),
  create: 'createPreset',
  update: 'updatePreset',
  delete: 'deletePreset',
};
