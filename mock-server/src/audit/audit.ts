import { randomUUID } from 'node:crypto';
import type { AuditAction } from '@bingo-hall/shared/audit';
import { compiledOnce } from '../db/compiled';
import type { Tables, Trx } from '../db/tables';
import type { Call } from '../http/call';

const insertEntry = compiledOnce((db, entry: Tables['audit_log']) =>
  db.insertInto('audit_log').values(entry),
);

/** Notes a change to money, rights or settings, in the transaction that makes it. */
export async function audit(
  trx: Trx,
  { actor, now, address }: Pick<Call<{ id: string }>, 'actor' | 'now' | 'address'>,
  action: AuditAction,
  details: Record<string, unknown>,
  subjectId: string = actor.id,
): Promise<void> {
  await insertEntry(trx, {
    id: randomUUID(),
    actor_id: actor.id,
    subject_id: subjectId,
    action,
    details: JSON.stringify(details),
    address,
    created_at: now.toISOString(),
  });
}
