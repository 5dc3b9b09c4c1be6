import { fromBirr } from '@bingo-hall/shared/money';
import { audit } from '../audit/audit';
import { hashSecret, matchesSecret, readableSecret } from '../auth/secrets';
import type { Routes } from '../http/call';
import { keyReused, writeOnce } from '../http/idempotency';
import { ledgerAccount, transfer } from '../ledger/ledger';
import { createAccount, getAccount } from './accounts';

export const operatorRoutes = {
  async register(call) {
    const { db, actor, now } = call;
    const { username, password, initialWallet, ownerPasscode: givenPasscode } = call.body;
    const ownerPasscode = givenPasscode ?? readableSecret();
    const passwordHash = await hashSecret(password);
    const ownerPasscodeHash = await hashSecret(ownerPasscode);

    const request = { register: username, initialWallet, hasPasscode: Boolean(givenPasscode) };
    const answer = await writeOnce(call, request, async (trx) => {
      const account = { username, role: 'operator', passwordHash, ownerPasscodeHash } as const;
      const id = await createAccount(trx, account, now);
      await transfer(trx, {
        from: ledgerAccount(actor.id, 'wallet'),
        to: ledgerAccount(id, 'wallet'),
        amount: fromBirr(initialWallet),
        reason: 'top-up',
        at: now,
        mayOverdraw: actor.role === 'super',
      });
      await audit(trx, call, 'register', { username, initialWallet }, id);
      return {
        _id: id,
        id,
        username,
        wallet: initialWallet,
        message: 'User registered successfully',
      };
    });

    const stored = await getAccount(db, answer.id);
    if (stored.password_hash === passwordHash) {
      return givenPasscode ? answer : { ...answer, ownerPasscode };
    }
    // A repeat. Secrets are not stored with the key, so they are compared with the account's.
    const isSameRequest =
      (await matchesSecret(password, stored.password_hash)) &&
      (!givenPasscode || (await matchesSecret(givenPasscode, stored.owner_passcode_hash)));
    if (!isSameRequest) throw keyReused();
    return answer;
  },
} satisfies Partial<Routes>;
