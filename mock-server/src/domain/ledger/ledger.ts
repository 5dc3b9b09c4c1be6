import { addisDay } from '@bingo-hall/shared/calendar';
import { minus, ZERO, type Santim } from '@bingo-hall/shared/money';
import { refusal, type Refusal } from '@bingo-hall/shared/refusals';
import { only } from '../../db/compiled';
import type { Db, LedgerPurpose, LedgerReason, Trx } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';
import { add, countInWalletDay, insertEntry, selectBalance, withdraw } from './queries';

export interface LedgerAccount {
  readonly ownerId: string;
  readonly purpose: LedgerPurpose;
}

export interface Transfer {
  readonly id: string;
  readonly from: LedgerAccount;
  readonly to: LedgerAccount;
  readonly amount: Santim;
  readonly reason: LedgerReason;
  readonly at: Date;
  readonly gameId?: string;
  readonly pricePaid?: Santim;
  readonly mayOverdraw?: boolean;
  /** What to say when `from` holds too little. */
  readonly shortfall?: Refusal;
}

export function ledgerAccount(ownerId: string, purpose: LedgerPurpose): LedgerAccount {
  return { ownerId, purpose };
}

export async function balanceOf(db: Db, { ownerId, purpose }: LedgerAccount): Promise<Santim> {
  const [row] = await selectBalance(db, { owner_id: ownerId, purpose });
  return row?.balance ?? ZERO;
}

/** The only code that changes a balance: two entries that cancel out, never altered afterwards. */
export async function transfer(trx: Trx, details: Transfer): Promise<void> {
  const { id, from, to, amount, reason, at, mayOverdraw, shortfall } = details;
  if (amount < 0) throw new RangeError('A transfer cannot be negative');
  if (amount === 0) return;

  const debit = { owner_id: from.ownerId, purpose: from.purpose, amount: minus(ZERO, amount) };
  const credit = { owner_id: to.ownerId, purpose: to.purpose, amount };
  const [source] = await (mayOverdraw ? add(trx, debit) : withdraw(trx, { ...debit, amount }));
  if (!source) throw new Refused(shortfall ?? refusal('insufficientBalance'));
  const target = only(await add(trx, credit));

  for (const [side, after] of [
    [debit, source],
    [credit, target],
  ] as const) {
    await insertEntry(trx, {
      position: after.entries,
      ...side,
      balance_after: after.balance,
      transfer_id: id,
      reason,
      game_id: details.gameId ?? null,
      price_paid: details.pricePaid ?? null,
      created_at: at.toISOString(),
    });
    if (side.purpose !== 'wallet') continue;
    await countInWalletDay(trx, {
      owner_id: side.owner_id,
      day: addisDay(at),
      reason,
      amount: side.amount,
    });
  }
}

/**
 * Moves cash between a pool and the till. The till may go negative, since stakes are not in the
 * ledger.
 */
export function movePool(
  trx: Trx,
  pool: LedgerAccount,
  change: Santim,
  details: Pick<Transfer, 'id' | 'reason' | 'at' | 'gameId'>,
): Promise<void> {
  const till = ledgerAccount(pool.ownerId, 'till');
  return change < 0
    ? transfer(trx, { ...details, from: pool, to: till, amount: minus(ZERO, change) })
    : transfer(trx, { ...details, from: till, to: pool, amount: change, mayOverdraw: true });
}
