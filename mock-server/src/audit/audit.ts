import { randomUUID } from 'node:crypto';
import type { Trx } from '../db/tables';
import type { Call } from '../http/call';

export type AuditAction =
  | 'register'
  | 'pass-gate'
  | 'start-game'
  | 'close-shift'
  | `return-${'jackpot' | 'bonus'}`
  | `change-${'jackpot-settings' | 'rules' | 'passcode' | 'password'}`
  | `${'schedule' | 'move' | 'cancel'}-free-games`
  | `${'create' | 'update' | 'delete'}-bonus`
  | `${'create' | 'update' | 'toggle'}-preset`;

/** Notes a change to money, rights or settings, in the transaction that makes it. */
export async function audit(
  trx: Trx,
  { actor, now, address }: Call,
  action: AuditAction,
  details: Record<string, unknown>,
  subjectId: string = actor.id,
): Promise<void> {
  await trx
    .insertInto('audit_log')
    .values({
      id: randomUUID(),
      actor_id: actor.id,
      subject_id: subjectId,
      action,
      details: JSON.stringify(details),
      address,
      created_at: now.toISOString(),
    })
    .execute();
}
