import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import { compiledOnce, only, queuedWrite, type Queued } from '../../db/compiled';
import type { Tables, Trx } from '../../db/tables';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { RUNNING_MINUTES } from '../clock/running-time';
import type { RequestContext } from './context';

type KeyRow = Omit<Tables['idempotency_keys'], 'running_minute'>;

const claimKey = compiledOnce((db, row: KeyRow) =>
  db
    .insertInto('idempotency_keys')
    .values({ ...row, running_minute: RUNNING_MINUTES })
    .onConflict((conflict) => conflict.columns(['account_id', 'key']).doUpdateSet({ key: row.key }))
    .returning(['fingerprint', 'answer']),
);
const saveAnswer = queuedWrite((db, { account_id, key, answer }: KeyRow) =>
  db
    .updateTable('idempotency_keys')
    .set({ answer })
    .where('account_id', '=', account_id)
    .where('key', '=', key),
);

const deleteKey = queuedWrite((db, { account_id, key }: KeyRow) =>
  db.deleteFrom('idempotency_keys').where('account_id', '=', account_id).where('key', '=', key),
);

/**
 * `dropKey` is for a write that finds its work done. A repeat would find the same, and keys that
 * stand for no change could be piled up without end.
 */
type Write<Answer> = (trx: Trx, dropKey: () => void) => Promise<Answer>;

/** Gives the answer that the key had, if any. Whatever is sent with it from now on is refused. */
export async function retireKey(
  trx: Trx,
  { hallId, now }: RequestContext,
  key: string,
): Promise<unknown> {
  const fingerprint = 'retired';
  const row = { account_id: hallId, key, fingerprint, answer: '', created_at: now.toISOString() };
  const { answer } = only(await claimKey(trx, row));
  await trx
    .updateTable('idempotency_keys')
    .set({ fingerprint })
    .where('account_id', '=', hallId)
    .where('key', '=', key)
    .execute();
  return answer === '' ? undefined : JSON.parse(answer);
}

export function keyReusedError(): Refused {
  return new Refused(refusal('keyReused'), 409);
}

/**
 * Runs a write in one transaction, and at most once for each key: a repeat gets the first answer.
 * Both `request` and the answer are stored, so neither may hold a secret.
 */
export async function writeOnce<Answer>(
  { db, actor, hallId, now, idempotencyKey: key }: RequestContext,
  request: unknown,
  write: Write<Answer>,
): Promise<Answer> {
  if (key === undefined) return db.transaction().execute((trx) => write(trx, () => undefined));
  if (!/^[\x20-\x7e]{1,200}$/.test(key)) {
    throw new Refused(fieldRefusal('Idempotency-Key', 'keyMalformed'));
  }
  // A person's keys serve all their halls, and the same body for another hall is another request.
  const about = hallId === actor.person.id ? '' : hallId;
  const fingerprint = sha256Hex(about + JSON.stringify(request));

  return db.transaction().execute(async (trx) => {
    // The key is claimed first, so that a concurrent repeat waits here and then gets this answer.
    const row = {
      account_id: actor.person.id,
      key,
      fingerprint,
      answer: '',
      created_at: now.toISOString(),
    };
    const claim = only(await claimKey(trx, row));
    if (claim.fingerprint !== fingerprint) throw keyReusedError();
    if (claim.answer !== '') return JSON.parse(claim.answer) as Answer;

    let finish: (trx: Trx, row: KeyRow) => Promise<Queued> = saveAnswer;
    const answer = await write(trx, () => (finish = deleteKey));
    await finish(trx, { ...row, answer: JSON.stringify(answer) });
    return answer;
  });
}
