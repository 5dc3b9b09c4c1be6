import { randomUUID } from 'node:crypto';
import type { Role } from '@bingo-hall/shared/access';
import type { AuditAction } from '@bingo-hall/shared/audit';
import { compiledOnce } from '../db/compiled';
import type { Tables, Trx } from '../db/tables';
import type { Call } from '../http/call';
import { countStorage, ROW_BYTES } from '../limits/storage';

/** Each comes at most once in a game, which the hall pays for. */
const PART_OF_A_GAME: readonly AuditAction[] = ['start-game', 'return-jackpot', 'return-bonus'];

const insertEntry = compiledOnce((db, entry: Tables['audit_log']) =>
  db.insertInto('audit_log').values(entry),
);

/** Notes a change to money, rights or settings, in the transaction that makes it. */
export async function audit(
  trx: Trx,
  { actor, now, address }: Pick<Call<{ id: string; role?: Role }>, 'actor' | 'now' | 'address'>,
  action: AuditAction,
  details: Record<string, unknown>,
  subjectId: string = actor.id,
): Promise<void> {
  const text = JSON.stringify(details);
  if (actor.role === 'operator' && !PART_OF_A_GAME.includes(action)) {
    await countStorage(trx, actor.id, ROW_BYTES.auditEntry + text.length);
  }
  await insertEntry(trx, {
    id: randomUUID(),
    actor_id: actor.id,
    subject_id: subjectId,
    action,
    details: text,
    address,
    created_at: now.toISOString(),
  });
}
