import type { AnswerOf } from '@bingo-hall/shared/contract';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import { flag } from '../../db/tables';
import { createAccount, getAccount, updateAccount } from '../../domain/accounts/accounts';
import { passcodeHashOf } from '../../domain/accounts/passcodes';
import { audit } from '../../domain/audit/audit';
import { throttled } from '../../domain/auth/throttle';
import type { ContextOf } from '../../domain/context/context';
import { keyReusedError, writeOnce } from '../../domain/context/idempotency';
import { giveCredit } from '../../domain/credit/credit';
import { hashSecret, matchesSecret, readableSecret } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { confirmPrefixes, refuseNameOutside, refusePrefixAsName, setPrefixes } from './prefixes';

async function refuseRegistration({ db, actor, body }: ContextOf<'register'>): Promise<void> {
  const { role, prefixes, isTest, isRetired } = body;
  if (actor.role !== 'super') {
    if (role !== 'operator' || isTest || isRetired) throw new Refused(refusal('notAllowed'), 403);
    await refuseNameOutside(db, actor.person.id, body.username);
  }
  if (role === 'operator') await refusePrefixAsName(db, body.username);
  if (role === 'reseller' && !prefixes) throw new Refused(fieldRefusal('prefixes', 'required'));
  if (role !== 'reseller' && prefixes)
    throw new Refused(fieldRefusal('prefixes', 'onlyForResellers'));
}

export async function register(context: ContextOf<'register'>): Promise<AnswerOf<'register'>> {
  await refuseRegistration(context);
  const { password, ownerPasscode: givenPasscode, masterKey, ...request } = context.body;
  const { username, role, prefixes, initialWallet, pricePaid, isTest, isRetired } = request;
  const prefixChange = prefixes && (await confirmPrefixes(context, prefixes, masterKey));
  const ownerPasscode = givenPasscode ?? readableSecret();
  const passwordHash = await hashSecret(password);
  const ownerPasscodeHash = await hashSecret(ownerPasscode);

  const fingerprint = { register: request, hasPasscode: Boolean(givenPasscode) };
  const answer = await writeOnce(context, fingerprint, async (trx) => {
    const id = await createAccount(
      trx,
      { username, role, passwordHash, ownerPasscodeHash },
      context.now,
      context.random,
    );
    await updateAccount(trx, id, { is_test: flag(isTest), is_retired: flag(isRetired) });
    if (prefixChange) await setPrefixes(trx, id, prefixChange);
    await audit(trx, context, 'register', request, id);
    const credit = { to: id, amount: initialWallet, pricePaid, field: 'initialWallet' };
    return {
      ...{ _id: id, id, username, wallet: initialWallet },
      transactionId: initialWallet > 0 ? await giveCredit(trx, context, credit) : undefined,
      message: 'User registered successfully',
    };
  });

  const stored = await getAccount(context.db, answer.id);
  if (stored.password_hash === passwordHash) {
    return givenPasscode || role === 'reseller' ? answer : { ...answer, ownerPasscode };
  }
  // A repeat. Secrets are not stored with the key, so they are compared with the account's.
  const passcodeHash = await passcodeHashOf(context.db, answer.id, 'settings');
  const isSameRequest = await throttled(
    context,
    username,
    async () =>
      (await matchesSecret(password, stored.password_hash)) &&
      (!givenPasscode || (await matchesSecret(givenPasscode, passcodeHash))),
  );
  if (!isSameRequest) throw keyReusedError();
  return answer;
}
