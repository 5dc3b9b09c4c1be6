import { usernameKey } from '@bingo-hall/shared/access';
import type { TransactionOnWire } from '@bingo-hall/shared/contract';
import { toBirr } from '@bingo-hall/shared/money';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import { sql } from 'kysely';
import type { TransactionRow } from '../../db/network-tables';
import type { Db } from '../../db/tables';
import { nameOf } from '../../domain/accounts/accounts';
import { confirmPassword } from '../../domain/auth/confirm';
import type { Actor } from '../../domain/context/actor';
import type { Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { giveCredit, refuseTopUp, reverseCredit } from '../../domain/credit/credit';
import { transactionSeenBy } from '../../domain/credit/own-prices';
import { getManaged, isOwnOrInCareOf, matchesFilter } from '../../domain/halls/hall-access';
import { balanceOf, ledgerAccount } from '../../domain/ledger/ledger';
import { pageByTime } from '../../plumbing/http/lists';
import { Refused, refuseIf } from '../../plumbing/http/refused';

type Row = TransactionRow & { to_name: string; from_name: string; reversal_id: string | null };

/** What an account has sent, what it has received, and what its halls have. */
function visibleTo(db: Db, actor: Actor) {
  return db
    .selectFrom('transactions')
    .innerJoin('accounts', 'accounts.id', 'transactions.to_id')
    .innerJoin('accounts as sender', 'sender.id', 'transactions.from_id')
    .leftJoin('transactions as reversal', 'reversal.reverses_id', 'transactions.id')
    .selectAll('transactions')
    .select([
      'accounts.username as to_name',
      'sender.username as from_name',
      'reversal.id as reversal_id',
    ])
    .where(sql<boolean>`(transactions.from_id = ${actor.person.id} or ${isOwnOrInCareOf(actor)})`);
}

async function getTransaction(db: Db, actor: Actor, id: string): Promise<Row> {
  const row = await visibleTo(db, actor).where('transactions.id', '=', id).executeTakeFirst();
  if (!row) throw new Refused('Transaction not found', 404);
  return row;
}

function onWire(actor: Actor, row: Row): TransactionOnWire {
  return transactionSeenBy(actor, {
    ...{ _id: row.id, id: row.id, date: row.created_at, kind: row.kind, note: row.note },
    fromAdmin: nameOf({ id: row.from_id, username: row.from_name }),
    toAdmin: nameOf({ id: row.to_id, username: row.to_name }),
    amount: toBirr(row.amount),
    pricePaid: row.price_paid === null ? null : toBirr(row.price_paid),
    wallet: toBirr(row.wallet_after),
    reverses: row.reverses_id,
    isReversed: row.reversal_id !== null,
  });
}

export const walletRoutes = {
  async topUp(call) {
    const { db, actor, params } = call;
    const { username, password, ...gift } = call.body;
    // The base API's clients follow a top-up with a debit of the sender, which the top-up has made.
    if (params.adminId === actor.person.id && gift.amount < 0) {
      const wallet = toBirr(await balanceOf(db, ledgerAccount(actor.person.id, 'wallet')));
      return { message: 'Wallet updated', wallet };
    }

    const recipient = await getManaged(db, actor, params.adminId);
    refuseIf(refuseTopUp(gift.amount));
    if (
      ![usernameKey(actor.person.username), recipient.username_key].includes(usernameKey(username))
    ) {
      throw new Refused(fieldRefusal('username', 'notYourUsername'), 403);
    }
    await confirmPassword(call, password);
    return writeOnce(call, { topUp: recipient.id, ...gift }, async (trx) => {
      const id = await giveCredit(trx, call, { ...gift, to: recipient.id, field: 'amount' });
      const transaction = onWire(actor, await getTransaction(trx, actor, id));
      return { message: 'Wallet updated', wallet: transaction.wallet, transaction };
    });
  },

  async transactions(call) {
    const { filter = {} } = call.query;
    let rows = visibleTo(call.db, call.actor).where(await matchesFilter(call.db, filter));
    if (filter.kind) rows = rows.where('transactions.kind', '=', filter.kind);
    const page = await pageByTime(call, 'transactions', rows, call.query);
    return page.map((row) => onWire(call.actor, row));
  },

  transaction: async ({ db, actor, params }) =>
    onWire(actor, await getTransaction(db, actor, params.id)),

  async reverseTransaction(call) {
    const { db, actor, params, body } = call;
    const mistake = await getTransaction(db, actor, params.id);
    await confirmPassword(call, body.password);
    return writeOnce(call, { reverse: mistake.id, note: body.note }, async (trx) =>
      onWire(
        actor,
        await getTransaction(trx, actor, await reverseCredit(trx, call, mistake, body.note)),
      ),
    );
  },
} satisfies Partial<Routes>;
