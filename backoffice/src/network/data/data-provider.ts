import type { SortValue } from '@bingo-hall/shared/network';
import { refusal } from '@bingo-hall/shared/refusals';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import type { DataProvider, GetListParams, SortPayload } from 'react-admin';
import type { Filter, HallDataProvider, Walk } from '../../providers/data-provider';
import { locate, splitRecordId } from '../../providers/records';
import { refused } from '../../providers/refused';
import { signedInTo } from '../sign-in/manager';
import { askerOf, sendAsManager } from './ask';
import { gather } from './gather';
import { mergedOrder, mergedPage, walkMerged, type MergedRow, type SplitList } from './merge';
import { SOURCES, type Source } from './sources';

const EXPORT_PAGE_ROWS = 1000;

type Row = MergedRow & { readonly id: string };

/** What a list knows beyond its page. */
export interface ListMeta<Item> {
  readonly missing: readonly Deployment[];
  /** Every row, of a list that is fetched whole. */
  readonly all?: readonly Item[];
}

function sourceOf(resource: string): Source {
  const source = SOURCES[resource];
  if (!source) throw new Error(`${resource} has no records`);
  return source;
}

/** A filter's `deployment` chooses whom to ask. The rest is for the server. */
function open(
  resource: string,
  { deployment: only, ...filter }: Filter,
  { field, order: direction }: SortPayload,
): SplitList<Row> | Promise<Required<ListMeta<Row>>> {
  const source = sourceOf(resource);
  const deployments = DEPLOYMENTS.filter((deployment) => !only || deployment === only);
  const key = field === 'id' ? source.orderBy : field;
  const order = mergedOrder<Row>((row) => Reflect.get(row, key) as SortValue, direction);

  if ('all' in source) {
    return gather(deployments, async (deployment, signal) =>
      (await source.all(askerOf(deployment, signal), filter)).map((row) => locate(deployment, row)),
    ).then(({ answers, missing }) => {
      const rows = answers.flatMap(({ answer }) => answer).sort(order);
      return { missing, all: (source.combine?.(rows as never[], filter) ?? rows) as Row[] };
    });
  }
  return {
    deployments,
    order,
    async read(deployment, { first, count, after, total }, signal) {
      const query = {
        filter: JSON.stringify({ ...source.scope, ...filter }),
        sort: JSON.stringify([field, direction]),
        range: JSON.stringify([first, first + count - 1]),
        after,
        total: total?.toString(),
      };
      const reply = await sendAsManager(deployment, source.list, { query, signal });
      const rows = (reply.answer as MergedRow[]).map((row) => locate(deployment, row));
      return { rows, total: Number(reply.contentRange?.split('/')[1] ?? rows.length) };
    },
  };
}

async function getList(
  resource: string,
  { filter, sort = { field: 'id', order: 'DESC' }, pagination }: GetListParams,
): Promise<{ data: Row[]; total: number; meta: ListMeta<Row> }> {
  const { page = 1, perPage = 25 } = pagination ?? {};
  const first = (page - 1) * perPage;
  const list = await open(resource, (filter ?? {}) as Filter, sort);
  if ('all' in list)
    return { data: list.all.slice(first, first + perPage), total: list.all.length, meta: list };
  const { rows, total, missing } = await mergedPage(list, first, perPage);
  return { data: rows, total, meta: { missing } };
}

async function walk(
  resource: string,
  { filter, sort, ...rest }: Walk,
): Promise<readonly Deployment[]> {
  const list = await open(resource, filter, sort);
  if (!('all' in list)) return walkMerged(list, { ...rest, count: EXPORT_PAGE_ROWS });
  rest.onRows([...list.all], list.all.length);
  return list.missing;
}

const unsupported = (resource: string): Promise<never> =>
  Promise.reject(new Error(`${resource} is changed only through its own routes`));

/** Shows the two deployments as one. A record's `id` names its own, and is read there. */
export const dataProvider: HallDataProvider = {
  getList: getList as DataProvider['getList'],
  async getOne(resource, { id }) {
    const { deployment, _id } = splitRecordId(id);
    const row = await sourceOf(resource).one?.(askerOf(deployment), _id);
    if (row) return { data: locate(deployment, row) as never };
    throw refused(404, refusal('accountNotFound'));
  },
  getMany: unsupported,
  getManyReference: unsupported,
  create: unsupported,
  update: unsupported,
  updateMany: unsupported,
  delete: unsupported,
  deleteMany: unsupported,
  walk,
  call: (name, { deployment = signedInTo()[0] ?? '1', ...request }) =>
    askerOf(deployment)(name, request as never),
};
