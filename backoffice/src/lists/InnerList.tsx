import type { ReactElement, ReactNode } from 'react';
import { InfiniteList } from 'react-admin';
import type { Filter } from '../providers';
import { useDays } from './list-state';

interface InnerListProps {
  readonly resource: string;
  readonly filter?: Filter;
  readonly children: ReactNode;
}

/** A second list on a page, for the same days as the list around it. */
export function InnerList({ filter, ...list }: InnerListProps): ReactElement {
  return <InfiniteList {...list} filter={{ ...useDays(), ...filter }} disableSyncWithLocation />;
}
