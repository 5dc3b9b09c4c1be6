import type { AnyRequest } from '@bingo-hall/shared/client';
import type { AnswerOf, EndpointName, RequestOf } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider, GetListParams, RaRecord, SortPayload } from 'react-admin';
import { locate, splitRecordId } from './records';
import { send } from './send';
import { session } from './session';
import { SOURCES, type Source } from './sources';

const EXPORT_PAGE_ROWS = 1000;

export type Filter = Readonly<Record<string, string | number | boolean | undefined>>;

export interface Walk {
  readonly filter: Filter;
  readonly sort: SortPayload;
  readonly signal: AbortSignal;
  readonly onRows: (rows: RaRecord[], total: number) => void;
}

/** Give `deployment` when acting on a record, and `idempotencyKey` for a write that may be repeated. */
export type ApiRequest<Name extends EndpointName> = RequestOf<Name> & {
  readonly deployment?: Deployment;
  readonly idempotencyKey?: string;
};

export interface HallDataProvider extends DataProvider {
  /** Any route of the contract, with its types. */
  call<Name extends EndpointName>(name: Name, request: ApiRequest<Name>): Promise<AnswerOf<Name>>;
  /** Hands over every row that matches the filter, page by page. Names any deployment whose rows are missing. */
  walk(resource: string, walk: Walk): Promise<readonly Deployment[] | undefined>;
}

function sourceOf(resource: string): Source {
  const source = SOURCES[resource];
  if (!source) throw new Error(`${resource} has no records`);
  return source;
}

async function fetchRows(
  resource: string,
  query: AnyRequest['query'],
): Promise<{ rows: RaRecord[]; contentRange: string }> {
  const { list, rowsOf } = sourceOf(resource);
  const { deployment } = session();
  const { answer, contentRange } = await send(deployment, list, { query });
  return {
    rows: rowsOf(answer as never).map((row) => locate(deployment, row)),
    contentRange: contentRange ?? '',
  };
}

async function fetchWhole(resource: string, filter: Filter = {}): Promise<RaRecord[]> {
  const query = Object.fromEntries(
    Object.entries(filter).map(([name, value]) => [name, value?.toString()]),
  );
  return (await fetchRows(resource, query)).rows;
}

/** Where an export has got to. Handing the total back spares the server a count for each page. */
interface Cursor {
  readonly after: string;
  readonly total: string;
}

/** It writes the list query and reads the total; the shared client carries the request. */
function simpleRest(cursor?: Cursor): DataProvider {
  return simpleRestProvider('', async (url: string) => {
    const { pathname, searchParams } = new URL(url, location.origin);
    const query = { ...Object.fromEntries(searchParams), ...cursor };
    const { rows, contentRange } = await fetchRows(pathname.slice(1), query);
    return {
      status: 200,
      headers: new Headers({ 'Content-Range': contentRange }),
      body: '',
      json: rows,
    };
  });
}

async function getList(
  resource: string,
  params: GetListParams,
): Promise<{ data: RaRecord[]; total?: number }> {
  if (sourceOf(resource).isPaged) return simpleRest().getList(resource, params);
  const rows = await fetchWhole(resource, params.filter as Filter);
  const { page, perPage } = params.pagination ?? { page: 1, perPage: rows.length };
  return { data: rows.slice((page - 1) * perPage, page * perPage), total: rows.length };
}

async function walk(resource: string, { filter, sort, signal, onRows }: Walk): Promise<undefined> {
  if (!sourceOf(resource).isPaged) {
    const rows = await fetchWhole(resource, filter);
    onRows(rows, rows.length);
    return;
  }
  const pagination = { page: 1, perPage: EXPORT_PAGE_ROWS };
  for (let cursor: Cursor | undefined; !signal.aborted;) {
    const { data, total = 0 } = await simpleRest(cursor).getList<RaRecord>(resource, {
      filter,
      sort,
      pagination,
    });
    onRows(data, total);
    if (data.length < EXPORT_PAGE_ROWS) return;
    cursor = { after: data.at(-1)?._id as string, total: String(total) };
  }
}

type Action = 'one' | 'create' | 'update' | 'delete';

interface ActionParams {
  readonly id?: string | number;
  readonly data?: unknown;
  readonly meta?: { readonly idempotencyKey?: string };
}

/** An action on a record goes to that record's own deployment. */
async function act(
  resource: string,
  action: Action,
  { id, data: body, meta }: ActionParams,
): Promise<{ data: never }> {
  const name = sourceOf(resource)[action];
  if (!name) throw new Error(`${resource} has no route for ${action}`);
  const { deployment, _id } = id === undefined ? { ...session(), _id: '' } : splitRecordId(id);
  const { answer } = await send(deployment, name, {
    params: { id: _id, gameId: _id },
    body,
    idempotencyKey: meta?.idempotencyKey,
  });
  return { data: locate(deployment, { _id, ...(answer as object) }) as never };
}

const unsupported = (resource: string): Promise<never> =>
  Promise.reject(new Error(`${resource} has no references and no bulk actions`));

export const dataProvider: HallDataProvider = {
  getList: getList as DataProvider['getList'],
  getOne: (resource, params) => act(resource, 'one', params),
  create: (resource, params) => act(resource, 'create', params),
  update: (resource, params) => act(resource, 'update', params),
  delete: (resource, params) => act(resource, 'delete', params),
  getMany: unsupported,
  getManyReference: unsupported,
  updateMany: unsupported,
  deleteMany: unsupported,
  walk,
  async call(name, { deployment = session().deployment, ...request }) {
    return (await send(deployment, name, request)).answer as AnswerOf<typeof name>;
  },
};
