import type { AnswerOf } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Trx } from '../../db/tables';
import type { CashierRow } from '../../db/till-tables';
import { audit } from '../../domain/audit/audit';
import { issueToken, isTokenLive } from '../../domain/auth/tokens';
import type { ContextOf } from '../../domain/context/context';
import { lockHall } from '../../domain/halls/halls';
import { lockEndOf, PIN_LOCK_MS } from '../../domain/staff/cashiers';
import { matchesSecret } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { getCashier, saveCashier, UNLOCKED } from './stored-cashier';

type Context = ContextOf<'signInCashier'>;

const MAX_WRONG_PINS = 5;

async function lockActiveCashier(trx: Trx, { hallId, params }: Context): Promise<CashierRow> {
  await lockHall(trx, hallId);
  const cashier = await getCashier(trx, hallId, params.id);
  if (!cashier.is_active) throw new Refused(refusal('cashierSwitchedOff'), 403);
  return cashier;
}

/** A try counts as wrong before its PIN is compared, so that guesses sent at once cannot outrun the count. */
async function countTry(trx: Trx, context: Context): Promise<CashierRow> {
  const { now, setHeader } = context;
  const cashier = await lockActiveCashier(trx, context);
  const lockEnd = lockEndOf(cashier, now);
  if (lockEnd) {
    const seconds = Math.ceil((Date.parse(lockEnd) - now.getTime()) / 1000);
    setHeader('Retry-After', String(seconds));
    throw new Refused(refusal('pinLocked', Math.ceil(seconds / 60)), 429);
  }
  const wrongPins = (cashier.wrong_pins % MAX_WRONG_PINS) + 1;
  const until = new Date(now.getTime() + PIN_LOCK_MS).toISOString();
  const lockedUntil = wrongPins === MAX_WRONG_PINS ? until : null;
  return saveCashier(trx, { ...cashier, wrong_pins: wrongPins, locked_until: lockedUntil });
}

export async function signInCashier(context: Context): Promise<AnswerOf<'signInCashier'>> {
  const { db, actor, hallId, body } = context;
  const tried = await db.transaction().execute((trx) => countTry(trx, context));
  const { id, name } = tried;
  const wrong = new Refused(refusal('wrongPin', MAX_WRONG_PINS - tried.wrong_pins), 401);
  if (!(await matchesSecret(body.pin, tried.pin_hash))) {
    if (tried.locked_until) {
      await db.transaction().execute((trx) => audit(trx, context, 'lock-cashier', { name }));
    }
    throw wrong;
  }

  return db.transaction().execute(async (trx) => {
    // The PIN, or the hall's password, may have been changed while this one was being compared.
    const cashier = await lockActiveCashier(trx, context);
    if (cashier.pin_hash !== tried.pin_hash) throw wrong;
    if (!(await isTokenLive(trx, actor))) throw new Refused(refusal('notSignedIn'), 401);
    await saveCashier(trx, { ...cashier, ...UNLOCKED });
    await audit(trx, context, 'sign-in-cashier', { name });
    const account = { id: hallId, role: actor.role };
    return {
      ...(await issueToken(trx, context, account, { cashierId: id })),
      cashier: { id, name },
    };
  });
}
