import type { CashierOnWire } from '@bingo-hall/shared/contract';
import { refuseName, tidyName } from '@bingo-hall/shared/names';
import { refusal } from '@bingo-hall/shared/refusals';
import { flag } from '../../db/tables';
import type { CashierRow } from '../../db/till-tables';
import { audit } from '../../domain/audit/audit';
import { signOutCashier } from '../../domain/auth/tokens';
import type { Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { cashiersOf, lockEndOf } from '../../domain/staff/cashiers';
import { hashSecret } from '../../plumbing/crypto/secrets';
import { Refused, refuseIf } from '../../plumbing/http/refused';
import { cashierReport } from './report';
import { signInCashier } from './sign-in';
import { getCashier, saveCashier, UNLOCKED } from './stored-cashier';

/** With those who are switched off, since they stay in the records. */
const MAX_CASHIERS = 200;

function cashierOnWire(cashier: CashierRow, now: Date): CashierOnWire {
  const { id, name, is_active } = cashier;
  return { _id: id, id, name, isActive: is_active === 1, lockedUntil: lockEndOf(cashier, now) };
}

function freeName(typed: string, others: readonly CashierRow[]): string {
  refuseIf(
    refuseName(
      typed,
      [],
      others.map(({ name }) => name),
    ),
  );
  return tidyName(typed);
}

// A PIN is in no fingerprint of a request: a few digits are found at once from a quick hash.
export const staffRoutes = {
  signInCashier,
  cashierReport,

  staff: async ({ db, hallId, now }) =>
    (await cashiersOf(db, hallId)).map((cashier) => cashierOnWire(cashier, now)),

  async addCashier(context) {
    const { hallId, now, random, body } = context;
    const pinHash = await hashSecret(body.pin);
    return writeOnce(context, { addCashier: body.name }, async (trx) => {
      await lockHall(trx, hallId);
      const others = await cashiersOf(trx, hallId);
      if (others.length >= MAX_CASHIERS)
        throw new Refused(refusal('tooManyCashiers', MAX_CASHIERS));
      const cashier: CashierRow = {
        id: random.id(),
        hall_id: hallId,
        created_at: now.toISOString(),
        name: freeName(body.name, others),
        pin_hash: pinHash,
        is_active: 1,
        ...UNLOCKED,
      };
      await trx.insertInto('staff').values(cashier).execute();
      await audit(trx, context, 'add-cashier', { name: cashier.name });
      return cashierOnWire(cashier, now);
    });
  },

  async updateCashier(context) {
    const { hallId, now, params } = context;
    const { name, pin, isActive } = context.body;
    const pinHash = pin && (await hashSecret(pin));
    const change = { name, isActive, hasNewPin: Boolean(pin) };
    return writeOnce(context, { updateCashier: params.id, ...change }, async (trx) => {
      const hall = await lockHall(trx, hallId);
      const before = await getCashier(trx, hallId, params.id);
      const others = (await cashiersOf(trx, hallId)).filter(({ id }) => id !== before.id);
      const cashier = await saveCashier(trx, {
        ...before,
        ...(name !== undefined && { name: freeName(name, others) }),
        ...(isActive !== undefined && { is_active: flag(isActive) }),
        ...(pinHash && { pin_hash: pinHash }),
        ...((pinHash ?? isActive) && UNLOCKED),
      });
      if (pinHash !== undefined || isActive === false) await signOutCashier(trx, hall, cashier.id);
      await audit(trx, context, 'change-cashier', { cashier: before.name, ...change });
      return cashierOnWire(cashier, now);
    });
  },
} satisfies Partial<Routes>;
