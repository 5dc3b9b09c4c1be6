import { usernameKey } from '@bingo-hall/shared/access';
import type { TransactionOnWire } from '@bingo-hall/shared/contract';
import { toBirr, type Santim } from '@bingo-hall/shared/money';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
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
import { getManaged, isOwnOrManagedBy, matchesFilter } from '../../domain/halls/hall-access';
import { priceKnownTo } from '../../domain/ledger/entered-prices';
import { balanceOf, ledgerAccount } from '../../domain/ledger/ledger';
import { pageByTime } from '../../plumbing/http/lists';
import { Refused, refuseIf } from '../../plumbing/http/refused';

type Row = TransactionRow & {
  to_name: string;
  from_name: string;
  reversal_id: string | null;
  price: Santim | null;
};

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
      priceKnownTo(actor.person.id).as('price'),
    ])
    .where(sql<boolean>`(transactions.from_id = ${actor.person.id} or ${isOwnOrManagedBy(actor)})`);
}

async function getTransaction(db: Db, actor: Actor, id: string): Promise<Row> {
  const row = await visibleTo(db, actor).where('transactions.id', '=', id).executeTakeFirst();
  if (!row) throw new Refused(refusal('transactionNotFound'), 404);
  return row;
}

function onWire(actor: Actor, row: Row): TransactionOnWire {
  return transactionSeenBy(actor, {
    ...{ _id: row.id, id: row.id, date: row.created_at, kind: row.kind, note: row.note },
    fromAdmin: nameOf({ id: row.from_id, username: row.from_name }),
    toAdmin: nameOf({ id: row.to_id, username: row.to_name }),
    amount: toBirr(row.amount),
    pricePaid: row.price === null ? null : toBirr(row.price),
    wallet: toBirr(row.wallet_after),
    reverses: row.reverses_id,
    isReversed: row.reversal_id !== null,
  });
}

export const walletRoutes = {
  async topUp(context) {
    const { db, actor, params } = context;
    const { username, password, ...gift } = context.body;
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
    await confirmPassword(context, password);
    return writeOnce(context, { topUp: recipient.id, ...gift }, async (trx) => {
      const id = await giveCredit(trx, context, { ...gift, to: recipient.id, field: 'amount' });
      const transaction = onWire(actor, await getTransaction(trx, actor, id));
      return { message: 'Wallet updated', wallet: transaction.wallet, transaction };
    });
  },

  async transactions(context) {
    const { filter = {} } = context.query;
    let rows = visibleTo(context.db, context.actor).where(await matchesFilter(context.db, filter));
    if (filter.kind) rows = rows.where('transactions.kind', '=', filter.kind);
    const page = await pageByTime(context, 'transactions', rows, context.query);
    return page.map((row) => onWire(context.actor, row));
  },

  transaction: async ({ db, actor, params }) =>
    onWire(actor, await getTransaction(db, actor, params.id)),

  async reverseTransaction(context) {
    const { db, actor, params, body } = context;
    const mistake = await getTransaction(db, actor, params.id);
    await confirmPassword(context, body.password);
    return writeOnce(context, { reverse: mistake.id, note: body.note }, async (trx) =>
      onWire(
        actor,
        await getTransaction(trx, actor, await reverseCredit(trx, context, mistake, body.note)),
      ),
    );
  },
} satisfies Partial<Routes>;
