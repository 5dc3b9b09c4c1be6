import type { Santim } from '@bingo-hall/shared/money';
import { sql } from 'kysely';
import { compiledOnce, queuedWrite } from '../../db/compiled';
import type { LedgerEntryRow, Tables } from '../../db/tables';

type Account = Pick<Tables['ledger_accounts'], 'owner_id' | 'purpose'>;
type Change = Account & { amount: Santim };

export const selectBalance = compiledOnce((db, { owner_id, purpose }: Account) =>
  db
    .selectFrom('ledger_accounts')
    .select('balance')
    .where('owner_id', '=', owner_id)
    .where('purpose', '=', purpose),
);

/** The check and the debit are one statement, so that racing writers cannot both pass. */
export const withdraw = compiledOnce((db, { owner_id, purpose, amount }: Change) =>
  db
    .updateTable('ledger_accounts')
    .set((eb) => ({ balance: eb('balance', '-', amount), entries: eb('entries', '+', 1) }))
    .where('owner_id', '=', owner_id)
    .where('purpose', '=', purpose)
    .where('balance', '>=', amount)
    .returning(['balance', 'entries']),
);

export const add = compiledOnce((db, { owner_id, purpose, amount }: Change) =>
  db
    .insertInto('ledger_accounts')
    .values({ owner_id, purpose, balance: amount, entries: 1 })
    .onConflict((conflict) =>
      conflict.columns(['owner_id', 'purpose']).doUpdateSet((eb) => ({
        balance: eb('ledger_accounts.balance', '+', amount),
        entries: eb('ledger_accounts.entries', '+', 1),
      })),
    )
    .returning(['balance', 'entries']),
);

export const insertEntry = queuedWrite((db, entry: LedgerEntryRow) =>
  db.insertInto('ledger_entries').values(entry),
);

/** Kept so that a statement never has to add up a wallet's whole history. */
export const countInWalletDay = queuedWrite((db, row: Omit<Tables['wallet_days'], 'entries'>) =>
  db
    .insertInto('wallet_days')
    .values({ ...row, entries: 1 })
    .onConflict((conflict) =>
      conflict.columns(['owner_id', 'day', 'reason']).doUpdateSet((eb) => ({
        amount: eb('wallet_days.amount', '+', row.amount),
        entries: eb('wallet_days.entries', '+', 1),
      })),
    ),
);

/** For a query on the table `accounts`. */
export const WALLET_BALANCE = sql<number>`coalesce((select balance from ledger_accounts
  where owner_id = accounts.id and purpose = 'wallet'), 0)`;

/** For the same table. Null while the hall keeps no reserve. */
export const RESERVE_BALANCE = sql<number | null>`(select balance from ledger_accounts
  join halls on halls.account_id = owner_id
  where owner_id = accounts.id and purpose = 'reserve' and reserve_id is not null)`;
