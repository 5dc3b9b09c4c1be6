import { fromBirr, toBirr } from '@bingo-hall/shared/money';
import type { Db } from '../../db/tables';
import { createAccount } from '../../domain/accounts/accounts';
import { audit } from '../../domain/audit/audit';
import { moveCredit } from '../../domain/credit/credit';
import { SECURE_RANDOM } from '../../plumbing/crypto/random';
import { hashSecret, readableSecret } from '../../plumbing/crypto/secrets';

export const SUPER_USERNAME = 'super';
export const FIRST_HALL_USERNAME = 'hall';
export const FIRST_HALL_CREDIT = fromBirr(100_000);

export interface FirstSecrets {
  readonly superPassword: string;
  readonly hallPassword: string;
  readonly ownerPasscode: string;
  readonly masterKey: string;
}

export function makeFirstSecrets(given: Partial<FirstSecrets>): FirstSecrets {
  return {
    superPassword: given.superPassword ?? readableSecret(),
    hallPassword: given.hallPassword ?? readableSecret(),
    ownerPasscode: given.ownerPasscode ?? readableSecret(),
    masterKey: given.masterKey ?? readableSecret(),
  };
}

export async function createFirstAccounts(
  db: Db,
  secrets: FirstSecrets,
  at: Date,
  random = SECURE_RANDOM,
): Promise<void> {
  const [superHash, hallHash, ownerHash, masterKeyHash] = await Promise.all([
    hashSecret(secrets.superPassword),
    hashSecret(secrets.hallPassword),
    hashSecret(secrets.ownerPasscode),
    hashSecret(secrets.masterKey),
  ]);

  await db.transaction().execute(async (trx) => {
    await trx
      .insertInto('settings')
      .values({ name: 'masterKeyHash', value: masterKeyHash })
      .execute();
    const superId = await createAccount(
      trx,
      {
        username: SUPER_USERNAME,
        role: 'super',
        passwordHash: superHash,
        ownerPasscodeHash: superHash,
      },
      at,
      random,
    );
    const hallId = await createAccount(
      trx,
      {
        username: FIRST_HALL_USERNAME,
        role: 'operator',
        passwordHash: hallHash,
        ownerPasscodeHash: ownerHash,
      },
      at,
      random,
    );

    const credit = { from: superId, amount: FIRST_HALL_CREDIT, at };
    const context = {
      actor: { person: { id: superId }, role: 'super' as const },
      hallId: superId,
      now: at,
      random,
      address: 'first start',
    };
    for (const [to, action] of [
      [superId, 'issue-credit'],
      [hallId, 'top-up'],
    ] as const) {
      const transactionId = await moveCredit(trx, { ...credit, id: random.id(), to });
      await audit(trx, context, action, { transactionId, amount: toBirr(credit.amount) }, to);
    }
  });
}
