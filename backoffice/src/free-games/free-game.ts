import type { FreeGameOnWire } from '@bingo-hall/shared/contract';
import type { SortPayload } from 'react-admin';
import type { Located } from '../providers/records';

export type FreeGame = Located<FreeGameOnWire>;

export const SOONEST_FIRST: SortPayload = { field: 'scheduledDateTime', order: 'ASC' };
export const LATEST_FIRST: SortPayload = { field: 'scheduledDateTime', order: 'DESC' };
