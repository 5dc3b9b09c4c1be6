import { fromBirr, minus, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import { MIN_TOP_UP_BIRR } from '@bingo-hall/shared/network';
import { mayOverdraw } from '@bingo-hall/shared/plan';
import { fieldRefusal, refusal, type Refusal } from '@bingo-hall/shared/refusals';
import type { TransactionRow } from '../../db/network-tables';
import type { Db, Trx } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';
import { audit } from '../audit/audit';
import type { RequestContext } from '../context/context';
import { lockHall } from '../halls/halls';
import {
  balanceOf,
  ledgerAccount,
  transfer,
  type LedgerAccount,
  type Transfer,
} from '../ledger/ledger';

interface Credit extends Pick<
  Transfer,
  'id' | 'amount' | 'at' | 'pricePaid' | 'mayOverdraw' | 'shortfall'
> {
  readonly from: string;
  readonly to: string;
  readonly note?: string;
}

/** Credit from an account to itself is issued: it comes from nobody's wallet. */
function sourceOf(from: string, to: string): LedgerAccount {
  return ledgerAccount(from, from === to ? 'issued' : 'wallet');
}

async function record(
  trx: Trx,
  row: Omit<TransactionRow, 'wallet_after' | 'reserve_after'>,
): Promise<string> {
  const wallet = await balanceOf(trx, ledgerAccount(row.to_id, 'wallet'));
  const reserve = await balanceOf(trx, ledgerAccount(row.to_id, 'reserve'));
  await trx
    .insertInto('transactions')
    .values({ ...row, wallet_after: wallet, reserve_after: reserve })
    .execute();
  return row.id;
}

/** Gives the id of the transaction. */
export async function moveCredit(trx: Trx, credit: Credit): Promise<string> {
  const { id, from, to, amount, at } = credit;
  const kind = from === to ? 'issue' : 'top-up';
  await lockHall(trx, to);
  await transfer(trx, {
    ...credit,
    ...{ id, reason: kind, from: sourceOf(from, to), to: ledgerAccount(to, 'wallet') },
    mayOverdraw: kind === 'issue' || credit.mayOverdraw,
  });
  return record(trx, {
    ...{ id, kind, amount, from_id: from, to_id: to },
    price_paid: credit.pricePaid ?? null,
    note: credit.note ?? '',
    reverses_id: null,
    created_at: at.toISOString(),
  });
}

export function refuseTopUp(amountBirr: number): Refusal | undefined {
  return amountBirr < MIN_TOP_UP_BIRR
    ? fieldRefusal('amount', 'belowMinimum', MIN_TOP_UP_BIRR)
    : undefined;
}

interface CreditGiven {
  readonly to: string;
  /** In Birr, like the price. */
  readonly amount: number;
  readonly pricePaid?: number;
  readonly note?: string;
  /** The field of the request that is to blame when the sender has too little. */
  readonly field?: string;
}

/** From the wallet of whoever is asking. */
export async function giveCredit(
  trx: Trx,
  context: RequestContext,
  gift: CreditGiven,
): Promise<string> {
  const { to, amount, pricePaid, note, field } = gift;
  const id = await moveCredit(trx, {
    ...{ id: context.random.id(), from: context.actor.person.id, to, note, at: context.now },
    amount: fromBirr(amount),
    pricePaid: pricePaid === undefined ? undefined : fromBirr(pricePaid),
    mayOverdraw: mayOverdraw(context.actor.role),
    shortfall: { ...refusal('insufficientFunds'), field },
  });
  const action = to === context.actor.person.id ? 'issue-credit' : 'top-up';
  await audit(trx, context, action, { transactionId: id, amount, pricePaid }, to);
  return id;
}

export async function isReversed(db: Db, transactionId: string): Promise<boolean> {
  const reversals = db
    .selectFrom('transactions')
    .select('id')
    .where('reverses_id', '=', transactionId);
  return (await reversals.executeTakeFirst()) !== undefined;
}

/** Takes the whole amount back, or nothing: credit that has been spent cannot be. */
export async function reverseCredit(
  trx: Trx,
  context: RequestContext,
  mistake: TransactionRow,
  note: string,
): Promise<string> {
  const { from_id: from, to_id: to, amount, price_paid: price } = mistake;
  await lockHall(trx, to);
  if (mistake.kind === 'reversal' || (await isReversed(trx, mistake.id)))
    throw new Refused(refusal('notReversible'));

  const id = context.random.id();
  const wallet = ledgerAccount(to, 'wallet');
  const opposite = (value: Santim): Santim => minus(ZERO, value);
  const pricePaid = price === null ? undefined : opposite(price);
  await transfer(trx, {
    ...{ id, amount, pricePaid, from: wallet, to: sourceOf(from, to), at: context.now },
    reason: 'reversal',
    mayOverdraw: to === context.actor.person.id && mayOverdraw(context.actor.role),
    shortfall: refusal('creditSpent', toBirr(await balanceOf(trx, wallet))),
  });
  await audit(
    trx,
    context,
    'reverse-transaction',
    { transactionId: mistake.id, amount: toBirr(amount), note },
    to,
  );
  return record(trx, {
    ...{ id, note, from_id: from, to_id: to },
    kind: 'reversal',
    amount: opposite(amount),
    price_paid: pricePaid ?? null,
    reverses_id: mistake.id,
    created_at: context.now.toISOString(),
  });
}
