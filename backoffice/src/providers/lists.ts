import type { SortValue } from '@bingo-hall/shared/network';
import type { Deployment } from '@bingo-hall/shared/sites';
import type { GetListParams, RaRecord } from 'react-admin';
import { askerOf, backends, gather, locate, ownDeployments, type Located } from '../api';
import { mergedOrder, mergedPage, walkMerged, type SplitList } from './merge';
import { restProvider, sourceOf } from './rest-provider';
import type { Filter, SourceRow } from './sources';

const WALK_PAGE_ROWS = 1000;

type Row = Located<SourceRow>;

/** What a list knows beyond its page. */
export interface ListMeta<Item = Row, Answer = unknown> {
  /** The deployments that did not answer. */
  readonly missing: readonly Deployment[];
  /** A backend with only the base API leaves many fields out of its rows. */
  readonly isSparse?: boolean;
  /** Of a list that is fetched whole: every row, and the first deployment's whole answer. */
  readonly all?: readonly Item[];
  readonly answer?: Answer;
}

export interface Walk extends Pick<GetListParams, 'filter' | 'sort'> {
  readonly signal: AbortSignal;
  readonly onRows: (rows: RaRecord[], total: number) => void;
}

/** A filter's `deployment` chooses whom to ask. The rest of it is for the server. */
async function openList(
  resource: string,
  params: Pick<GetListParams, 'filter' | 'sort'>,
): Promise<SplitList<Row> | (ListMeta & { all: Row[] })> {
  const { rowsOf, fetchWhole, combine, filterOf, orderBy } = sourceOf(resource);
  const { deployment: only, ...filter } = (params.filter ?? {}) as Filter;
  const { sort = { field: 'id', order: 'DESC' } } = params;
  const deployments = ownDeployments().filter((each) => !only || each === only);
  const field = sort.field === 'id' ? orderBy : sort.field;
  const order = field
    ? mergedOrder<Row>((row) => Reflect.get(row, field) as SortValue, sort.order)
    : () => 0;
  const locateRows = (deployment: Deployment, answer: unknown): Row[] =>
    (rowsOf?.(answer as never) ?? (answer as SourceRow[])).map((row) => locate(deployment, row));

  if (fetchWhole) {
    const { answers, missing } = await gather(deployments, (deployment, signal) =>
      fetchWhole(askerOf(deployment, { signal }), filter, deployment),
    );
    const rows = answers
      .flatMap(({ deployment, answer }) => locateRows(deployment, answer))
      .sort(order);
    return {
      missing,
      answer: answers[0]?.answer,
      all: (combine?.(rows as never[], filter) ?? rows) as Row[],
    };
  }
  return {
    deployments,
    order,
    async read(deployment, { first, count, after, total }, signal) {
      // A deployment's share of a merged page can begin at any row.
      const query = {
        range: JSON.stringify([first, first + count - 1]),
        after,
        total: total?.toString(),
      };
      const page = await restProvider(deployment, { query, signal }).getList(resource, {
        filter: filterOf?.(filter) ?? filter,
        sort,
      });
      return { rows: locateRows(deployment, page.data), total: page.total ?? 0 };
    },
  };
}

export async function getMergedList(
  resource: string,
  params: GetListParams,
): Promise<{ data: Row[]; total: number; meta: ListMeta }> {
  const { page = 1, perPage = Infinity } = params.pagination ?? {};
  const first = page > 1 ? (page - 1) * perPage : 0;
  const list = await openList(resource, params);
  const { rows, total, ...meta } =
    'all' in list
      ? { ...list, rows: list.all.slice(first, first + perPage), total: list.all.length }
      : await mergedPage(list, first, Math.min(perPage, WALK_PAGE_ROWS));
  const isSparse = Object.values(backends.get()).some(Boolean);
  return { data: rows, total, meta: { ...meta, isSparse } };
}

/** Hands over every row that matches the filter, page by page. Gives the deployments whose rows are missing. */
export async function walkList(resource: string, walk: Walk): Promise<readonly Deployment[]> {
  const list = await openList(resource, walk);
  if (!('all' in list)) return walkMerged(list, { ...walk, count: WALK_PAGE_ROWS });
  const more = sourceOf(resource).exportRowsOf?.(list.answer as never) ?? [];
  const rows = [...list.all, ...more.map((row) => ({ ...row, id: row._id }))];
  walk.onRows(rows, rows.length);
  return list.missing;
}
