import type { DayRange } from '@bingo-hall/shared/calendar';
import type { FreeGameOnWire } from '@bingo-hall/shared/contract';
import type { SortPayload } from 'react-admin';
import type { Located } from '../api';
import type { BingoDataProvider } from '../providers';

export type FreeGame = Located<FreeGameOnWire>;

export interface GameTime {
  readonly scheduledDateTime: string;
}

export const SOONEST_FIRST: SortPayload = { field: 'scheduledDateTime', order: 'ASC' };

/** Every free game that is still to be played on these days. There can be more than one page of them. */
export async function scheduledOn(api: BingoDataProvider, filter: DayRange): Promise<FreeGame[]> {
  const games: FreeGame[] = [];
  const { signal } = new AbortController();
  await api.walk('free-games', {
    filter,
    sort: SOONEST_FIRST,
    signal,
    onRows: (rows) => games.push(...(rows as FreeGame[])),
  });
  return games;
}
