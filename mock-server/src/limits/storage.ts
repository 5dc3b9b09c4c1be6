import type { Endpoint, EndpointName } from '@bingo-hall/shared/contract';
import { ENDPOINTS } from '@bingo-hall/shared/contract';
import { queuedWrite } from '../db/compiled';
import type { Db } from '../db/tables';

/** What a row is counted as, beside its text. Each covers its indexes and its idempotency key. */
export const ROW_BYTES = { auditEntry: 1000, freeGame: 500, gameEvent: 250, inspection: 600 };

/** These finish a game, protect the account, ask for help, or lead to where room can be made. */
const OPEN_WHEN_FULL: readonly EndpointName[] = [
  'postEvents',
  'isWinner',
  'endGame',
  'requestVoid',
  'login',
  'logout',
  'gate',
  'changePasscode',
  'changeOwnPassword',
];

export function needsRoom(name: EndpointName): boolean {
  const { method }: Endpoint = ENDPOINTS[name];
  return (method === 'POST' || method === 'PUT') && !OPEN_WHEN_FULL.includes(name);
}

const addBytes = queuedWrite((db, { hallId, bytes }: { hallId: string; bytes: number }) =>
  db
    .updateTable('halls')
    .set((eb) => ({ stored_bytes: eb('stored_bytes', '+', bytes) }))
    .where('account_id', '=', hallId),
);

/** Counts what a hall stores beyond its games, which it pays for. Negative bytes give room back. */
export async function countStorage(db: Db, hallId: string, bytes: number): Promise<void> {
  if (bytes !== 0) await addBytes(db, { hallId, bytes });
}
