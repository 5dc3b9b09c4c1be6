import { issueToken } from '@bingo-hall/mock-server/domain/auth/tokens';
import { SECURE_RANDOM as random } from '@bingo-hall/mock-server/plumbing/crypto/random';
import type { Db } from '@bingo-hall/mock-server/db/tables';
import { createAccount, findAccountByName } from '@bingo-hall/mock-server/domain/accounts/accounts';
import { moveCredit } from '@bingo-hall/mock-server/domain/credit/credit';
import { fromBirr } from '@bingo-hall/shared/money';

/** Signed-in halls with credit, made without the minutes that hashing their passwords would take. */
export async function addHalls(db: Db, count: number): Promise<string[]> {
  const { id: from, password_hash: hash } = await findAccountByName(db, 'super');
  const at = new Date();
  const tokens = [];
  await db.transaction().execute(async (trx) => {
    for (let index = 0; index < count; index++) {
      const account = { username: `bench-${index}`, passwordHash: hash, ownerPasscodeHash: hash };
      const id = await createAccount(trx, { ...account, role: 'operator' }, at, random);
      await moveCredit(trx, {
        id: random.id(),
        from,
        to: id,
        amount: fromBirr(10_000_000),
        at,
        mayOverdraw: true,
      });
      tokens.push((await issueToken(trx, { now: at, random }, { id, role: 'operator' })).token);
    }
  });
  return tokens;
}

/** Thirty cards, and never the same thirty twice running. */
export function orderNumber(index: number) {
  return {
    bettingAmount: 20,
    cardPaletteNumbers: Array.from({ length: 30 }, (_, card) => 1 + card + (index % 70)),
  };
}
