import type { RequestOnWire } from '@bingo-hall/shared/contract';
import { VOID_REQUESTS_LISTED } from '@bingo-hall/shared/contract/setup-parts';
import { api } from '../session/session';
import { fetchSetup } from './setup';

const ANSWER_SHOWN_MS = 24 * 3_600_000;

export type VoidRequest = RequestOnWire;

/** The latest that are waiting, or were answered in the last day. */
export async function fetchVoidRequests(): Promise<VoidRequest[]> {
  if (!(await api().supports('requests'))) return [];
  const query = {
    filter: '{"kind":"void"}',
    sort: '["createdAt","DESC"]',
    range: `[0,${VOID_REQUESTS_LISTED - 1}]`,
  };
  const latest = (await fetchSetup())?.voidRequests ?? (await api().call('requests', { query }));
  return latest.filter(
    ({ answeredAt }) => !answeredAt || Date.now() - Date.parse(answeredAt) < ANSWER_SHOWN_MS,
  );
}
