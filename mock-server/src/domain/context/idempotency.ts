import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import { compiledOnce, only, queuedWrite } from '../../db/compiled';
import { keyDigest, shortFingerprint } from '../../db/key-digests';
import type { Tables, Trx } from '../../db/tables';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { RUNNING_MINUTES } from '../clock/running-time';
import type { RequestContext } from './context';

type KeyRow = Omit<Tables['write_keys'], 'running_minute'>;

const claimKey = compiledOnce((db, { digest, fingerprint }: Omit<KeyRow, 'answer'>) =>
  db
    .insertInto('write_keys')
    .values({ digest, fingerprint, answer: '', running_minute: RUNNING_MINUTES })
    .onConflict((conflict) => conflict.column('digest').doUpdateSet({ digest }))
    .returning(['fingerprint', 'answer']),
);
const saveAnswer = queuedWrite((db, { digest, answer }: Omit<KeyRow, 'fingerprint'>) =>
  db.updateTable('write_keys').set({ answer }).where('digest', '=', digest),
);
const deleteKey = queuedWrite((db, { digest }: Pick<KeyRow, 'digest'>) =>
  db.deleteFrom('write_keys').where('digest', '=', digest),
);

/** For an answer that is an object, and that mostly follows from other rows. */
export interface ShortForm<Answer, Short extends unknown[]> {
  readonly shorten: (answer: Answer) => Short;
  readonly restore: (trx: Trx, short: Short) => Answer | Promise<Answer>;
}

/**
 * `dropKey` is for a write that finds its work done. A repeat would find the same, and keys that
 * stand for no change could be piled up without end.
 */
type Write<Answer> = (trx: Trx, dropKey: () => void) => Promise<Answer>;

/** Gives what the key has stored, if anything. Whatever is sent with it from now on is refused. */
export async function retireKey(
  trx: Trx,
  { hallId }: RequestContext,
  key: string,
): Promise<unknown> {
  const digest = keyDigest(hallId, key);
  const fingerprint = 'retired';
  const { answer } = only(await claimKey(trx, { digest, fingerprint }));
  await trx.updateTable('write_keys').set({ fingerprint }).where('digest', '=', digest).execute();
  return answer === '' ? undefined : JSON.parse(answer);
}

export function keyReusedError(): Refused {
  return new Refused(refusal('keyReused'), 409);
}

/**
 * Runs a write in one transaction, and at most once for each key: a repeat gets the first answer.
 * Both `request` and the answer are stored, so neither may hold a secret.
 */
export async function writeOnce<Answer, Short extends unknown[] = never>(
  { db, actor, hallId, idempotencyKey: key }: RequestContext,
  request: unknown,
  write: Write<Answer>,
  shortForm?: ShortForm<Answer, Short>,
): Promise<Answer> {
  if (key === undefined) return db.transaction().execute((trx) => write(trx, () => undefined));
  if (!/^[\x20-\x7e]{1,200}$/.test(key)) {
    throw new Refused(fieldRefusal('Idempotency-Key', 'keyMalformed'));
  }
  // A person's keys serve all their halls, and the same body for another hall is another request.
  const about = hallId === actor.person.id ? '' : hallId;
  const fingerprint = shortFingerprint(sha256Hex(about + JSON.stringify(request)));
  const digest = keyDigest(actor.person.id, key);

  return db.transaction().execute(async (trx) => {
    // The key is claimed first, so that a concurrent repeat waits here and then gets this answer.
    const claim = only(await claimKey(trx, { digest, fingerprint }));
    if (claim.fingerprint !== fingerprint) throw keyReusedError();
    if (claim.answer !== '') {
      const stored: unknown = JSON.parse(claim.answer);
      // A key from an earlier release holds the whole answer.
      const isShort = shortForm && Array.isArray(stored);
      return isShort ? shortForm.restore(trx, stored as Short) : (stored as Answer);
    }

    const kept = { isDropped: false };
    const answer = await write(trx, () => (kept.isDropped = true));
    if (kept.isDropped) await deleteKey(trx, { digest });
    else
      await saveAnswer(trx, {
        digest,
        answer: JSON.stringify(shortForm?.shorten(answer) ?? answer),
      });
    return answer;
  });
}
