import { randomUUID } from 'node:crypto';
import { addisDay } from '@bingo-hall/shared/calendar';
import { minus, ZERO, type Santim } from '@bingo-hall/shared/money';
import { refusal, type Refusal } from '@bingo-hall/shared/refusals';
import type { Db, LedgerPurpose, LedgerReason, Trx } from '../db/tables';
import { Refused } from '../http/refused';

export interface LedgerAccount {
  readonly ownerId: string;
  readonly purpose: LedgerPurpose;
}

export interface Transfer {
  /** Made up, unless another table is to refer to it. */
  readonly id?: string;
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

interface Position {
  balance: Santim;
  entries: number;
}

export function ledgerAccount(ownerId: string, purpose: LedgerPurpose): LedgerAccount {
  return { ownerId, purpose };
}

export async function balanceOf(db: Db, { ownerId, purpose }: LedgerAccount): Promise<Santim> {
  const row = await db
    .selectFrom('ledger_accounts')
    .select('balance')
    .where('owner_id', '=', ownerId)
    .where('purpose', '=', purpose)
    .executeTakeFirst();
  return row?.balance ?? ZERO;
}

/** The only code that changes a balance: two entries that cancel out, never altered afterwards. */
export async function transfer(trx: Trx, details: Transfer): Promise<void> {
  const { from, to, amount, reason, at, gameId, mayOverdraw } = details;
  if (amount < 0) throw new RangeError('A transfer cannot be negative');
  if (amount === 0) return;

  const debit = minus(ZERO, amount);
  const source = mayOverdraw ? await add(trx, from, debit) : await withdraw(trx, details);
  const target = await add(trx, to, amount);

  const shared = {
    transfer_id: details.id ?? randomUUID(),
    reason,
    game_id: gameId,
    price_paid: details.pricePaid,
    created_at: at.toISOString(),
  };
  const entry = (account: LedgerAccount, change: Santim, after: Position) => ({
    ...shared,
    owner_id: account.ownerId,
    purpose: account.purpose,
    position: after.entries,
    amount: change,
    balance_after: after.balance,
  });
  await trx
    .insertInto('ledger_entries')
    .values([entry(from, debit, source), entry(to, amount, target)])
    .execute();
  await countInWalletDay(trx, from, debit, details);
  await countInWalletDay(trx, to, amount, details);
}

/** The check and the debit are one statement, so that racing writers cannot both pass. */
async function withdraw(
  trx: Trx,
  { from: account, amount, shortfall }: Transfer,
): Promise<Position> {
  const after = await trx
    .updateTable('ledger_accounts')
    .set((eb) => ({ balance: eb('balance', '-', amount), entries: eb('entries', '+', 1) }))
    .where('owner_id', '=', account.ownerId)
    .where('purpose', '=', account.purpose)
    .where('balance', '>=', amount)
    .returning(['balance', 'entries'])
    .executeTakeFirst();
  if (!after) throw new Refused(shortfall ?? refusal('insufficientBalance'));
  return after;
}

function add(trx: Trx, { ownerId, purpose }: LedgerAccount, change: Santim): Promise<Position> {
  return trx
    .insertInto('ledger_accounts')
    .values({ owner_id: ownerId, purpose, balance: change, entries: 1 })
    .onConflict((conflict) =>
      conflict.columns(['owner_id', 'purpose']).doUpdateSet((eb) => ({
        balance: eb('ledger_accounts.balance', '+', change),
        entries: eb('ledger_accounts.entries', '+', 1),
      })),
    )
    .returning(['balance', 'entries'])
    .executeTakeFirstOrThrow();
}

/** Kept so that a statement never has to add up a wallet's whole history. */
async function countInWalletDay(
  trx: Trx,
  account: LedgerAccount,
  amount: Santim,
  { reason, at }: Transfer,
): Promise<void> {
  if (account.purpose !== 'wallet') return;
  await trx
    .insertInto('wallet_days')
    .values({ owner_id: account.ownerId, day: addisDay(at), reason, amount, entries: 1 })
    .onConflict((conflict) =>
      conflict.columns(['owner_id', 'day', 'reason']).doUpdateSet((eb) => ({
        amount: eb('wallet_days.amount', '+', amount),
        entries: eb('wallet_days.entries', '+', 1),
      })),
    )
    .execute();
}

/** A pool is cash set aside from the till, which the ledger sees only as the other side. */
export function movePool(
  trx: Trx,
  pool: LedgerAccount,
  change: Santim,
  details: Pick<Transfer, 'reason' | 'at' | 'gameId'>,
): Promise<void> {
  const till = ledgerAccount(pool.ownerId, 'till');
  return change < 0
    ? transfer(trx, { ...details, from: pool, to: till, amount: minus(ZERO, change) })
    : transfer(trx, { ...details, from: till, to: pool, amount: change, mayOverdraw: true });
}
