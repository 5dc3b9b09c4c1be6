import { belongsToHall, type Role } from '@bingo-hall/shared/access';
import type { AuditAction } from '@bingo-hall/shared/audit';
import { queuedWrite } from '../../db/compiled';
import type { Tables, Trx } from '../../db/tables';
import type { Cashier, Person } from '../context/actor';
import type { RequestContext } from '../context/context';
import { countStorage, ROW_BYTES } from '../halls/storage';

/**
 * These are not counted against a hall's storage, since each happens once in a game that it paid
 * for.
 */
const PART_OF_A_GAME: readonly AuditAction[] = ['start-game', 'return-jackpot', 'return-bonus'];

const insertEntry = queuedWrite((db, entry: Tables['audit_log']) =>
  db.insertInto('audit_log').values(entry),
);

/** Less than a whole request, since a command has no token. */
export interface AuditContext extends Pick<
  RequestContext,
  'hallId' | 'now' | 'random' | 'address'
> {
  readonly actor: {
    readonly person: Pick<Person, 'id'>;
    readonly role: Role;
    readonly cashier?: Cashier;
  };
}

/** Notes a change to money, rights or settings, in the transaction that makes it. */
export async function audit(
  trx: Trx,
  { actor, hallId, now, random, address }: AuditContext,
  action: AuditAction,
  details: Record<string, unknown>,
  subjectId: string = hallId,
): Promise<void> {
  const text = JSON.stringify({ byCashier: actor.cashier?.name, ...details });
  if (belongsToHall(actor.role) && !PART_OF_A_GAME.includes(action)) {
    await countStorage(trx, hallId, ROW_BYTES.auditEntry + text.length);
  }
  await insertEntry(trx, {
    id: random.id(),
    actor_id: actor.person.id,
    subject_id: subjectId,
    action,
    details: text,
    address,
    created_at: now.toISOString(),
  });
}
