import type { RequestOnWire } from '@bingo-hall/shared/contract';
import { api } from '../session/session';

const SHOWN = 3;
const ANSWER_SHOWN_MS = 24 * 3_600_000;

export type VoidRequest = RequestOnWire;

/** The latest that are waiting, or were answered in the last day. */
export async function fetchVoidRequests(): Promise<VoidRequest[]> {
  if (!(await api().supports('requests'))) return [];
  const query = {
    filter: '{"kind":"void"}',
    sort: '["createdAt","DESC"]',
    range: `[0,${SHOWN - 1}]`,
  };
  return (await api().call('requests', { query })).filter(
    ({ answeredAt }) => !answeredAt || Date.now() - Date.parse(answeredAt) < ANSWER_SHOWN_MS,
  );
}
