import { FORGED_CLAIM } from '@bingo-hall/shared/network';
import { isRecent } from '../clock/spans';
import type { RequestContext } from '../context/context';
import { countStorage, ROW_BYTES } from '../halls/storage';

const QUIET_MS = 60_000;
const MAX_A_MINUTE = 10;
const MAX_USER_AGENT_LENGTH = 300;

/** Repeats within a minute are not recorded, since a key that is held down sends many. */
export async function noteInspection(
  { db, hallId, now, random, address, userAgent }: RequestContext,
  method: string,
): Promise<void> {
  const recent = await db
    .selectFrom('inspect_attempts')
    .select('method')
    .where('hall_id', '=', hallId)
    .where(isRecent('created_at', now, QUIET_MS))
    .execute();
  const isOneTooMany = recent.length >= MAX_A_MINUTE && method !== FORGED_CLAIM;
  if (isOneTooMany || recent.some((attempt) => attempt.method === method)) return;
  if (method !== FORGED_CLAIM) await countStorage(db, hallId, ROW_BYTES.inspection);
  await db
    .insertInto('inspect_attempts')
    .values({
      ...{ id: random.id(), hall_id: hallId, method, address },
      user_agent: userAgent.slice(0, MAX_USER_AGENT_LENGTH),
      created_at: now.toISOString(),
    })
    .execute();
}
