import { fromBirr } from '@bingo-hall/shared/money';
import { audit } from '../audit/audit';
import { matchesPasscode } from '../auth/passcodes';
import { hashSecret, matchesSecret, readableSecret } from '../auth/secrets';
import type { Routes } from '../http/call';
import { keyReused, writeOnce } from '../http/idempotency';
import { ledgerAccount, transfer } from '../ledger/ledger';
import { createAccount, getAccount } from './accounts';
import { getHall, rulesOf, rulesToColumns, updateHall } from './halls';

export const operatorRoutes = {
  async register(call) {
    const { db, actor, now } = call;
    const {
      username,
      password,
      initialWallet,
      pricePaid,
      ownerPasscode: givenPasscode,
    } = call.body;
    const ownerPasscode = givenPasscode ?? readableSecret();
    const passwordHash = await hashSecret(password);
    const ownerPasscodeHash = await hashSecret(ownerPasscode);

    const request = {
      register: username,
      initialWallet,
      pricePaid,
      hasPasscode: Boolean(givenPasscode),
    };
    const answer = await writeOnce(call, request, async (trx) => {
      const account = { username, role: 'operator', passwordHash, ownerPasscodeHash } as const;
      const id = await createAccount(trx, account, now);
      await transfer(trx, {
        from: ledgerAccount(actor.id, 'wallet'),
        to: ledgerAccount(id, 'wallet'),
        amount: fromBirr(initialWallet),
        reason: 'top-up',
        pricePaid: pricePaid === undefined ? undefined : fromBirr(pricePaid),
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
      (!givenPasscode || (await matchesPasscode(db, answer.id, 'settings', givenPasscode)));
    if (!isSameRequest) throw keyReused();
    return answer;
  },

  hallRules: async ({ db, actor }) => rulesOf(await getHall(db, actor.id)),

  updateHallRules: (call) =>
    call.db.transaction().execute(async (trx) => {
      await audit(trx, call, 'change-rules', call.body);
      return rulesOf(await updateHall(trx, call.actor.id, rulesToColumns(call.body)));
    }),
} satisfies Partial<Routes>;
