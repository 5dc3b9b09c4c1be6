import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useListContext, type RaRecord } from 'react-admin';
import { useApi, type Filter } from '../providers';
import { useListMeta } from './list-state';

/** A longer list is fetched whole only when the user asks for its total. */
const MAX_UNASKED_ROWS = 300;

export interface EveryRow<Item> {
  /** Undefined until all of them are known. */
  readonly rows?: readonly Item[];
  /** Given while it takes the user to ask for them. */
  readonly ask?: () => void;
  readonly isFetching?: boolean;
  readonly hasFailed?: boolean;
}

/** Every row of the surrounding list, of which `shown` may be only a page. */
export function useEveryRow<Item extends RaRecord>(
  shown: readonly Item[],
  isWanted: boolean,
): EveryRow<Item> {
  const api = useApi();
  const list = useListContext();
  const { resource, sort, total = 0 } = list;
  const filter = { ...(list.filterValues as Filter), ...list.filter };
  const { all, missing = [] } = useListMeta<Item, unknown>() ?? {};
  const known = all ?? (shown.length >= total ? shown : undefined);
  const [askedFor, setAskedFor] = useState<string>();
  const listing = JSON.stringify([resource, filter]);
  const isNeeded = isWanted && !known && !list.isPlaceholderData;
  const isAsked = total <= MAX_UNASKED_ROWS || askedFor === listing;

  const query = useQuery({
    queryKey: [resource, 'everyRow', filter, total, missing],
    enabled: isNeeded && isAsked,
    async queryFn({ signal }) {
      const rows: RaRecord[] = [];
      const gaps = await api.walk(resource, {
        filter,
        sort,
        signal,
        onRows: (some) => rows.push(...some),
      });
      // The list warns of the deployments that it lacks, and its total must lack no other.
      if (gaps.some((gap) => !missing.includes(gap)))
        throw new Error('A deployment did not answer');
      return rows as Item[];
    },
  });

  if (!isNeeded) return { rows: known };
  if (!isAsked) return { ask: () => setAskedFor(listing) };
  if (query.isError) return { hasFailed: true, ask: () => void query.refetch() };
  return { rows: query.data, isFetching: query.isPending };
}
