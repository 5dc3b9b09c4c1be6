import type { Santim } from '@bingo-hall/shared/money';
import type {
  ALERT_KINDS,
  PAYMENT_METHODS,
  REQUEST_KINDS,
  REQUEST_STATUSES,
  TRANSACTION_KINDS,
} from '@bingo-hall/shared/network';
import type { Instant, Pruned } from './tables';

/** Credit that changed hands. Its id is that of its transfer in the ledger. */
export interface TransactionRow {
  id: string;
  kind: (typeof TRANSACTION_KINDS)[number];
  from_id: string;
  to_id: string;
  /** A reversal keeps the parties of what it reverses, so its amount and price are negative. */
  amount: Santim;
  price_paid: Santim | null;
  wallet_after: Santim;
  /** The recipient's reserve is part of the credit over which its price is averaged. */
  reserve_after: Santim;
  note: string;
  reverses_id: string | null;
  created_at: Instant;
}

export interface RequestRow {
  id: string;
  hall_id: string;
  kind: (typeof REQUEST_KINDS)[number];
  status: (typeof REQUEST_STATUSES)[number];
  amount: Santim;
  payment_method: (typeof PAYMENT_METHODS)[number] | null;
  reference: string;
  reason: string;
  game_id: string | null;
  cashier_id: string | null;
  answer: string;
  answered_by: string | null;
  answered_at: Instant | null;
  transaction_id: string | null;
  created_at: Instant;
}

export interface AlertRow {
  id: string;
  hall_id: string;
  kind: (typeof ALERT_KINDS)[number];
  game_id: string;
  /** What a reseller has dismissed, the super-admin still sees. */
  dismissed_by: 'nobody' | 'reseller' | 'super';
  created_at: Instant;
}

export interface NetworkTables {
  prefixes: { prefix: string; account_id: string };
  transactions: TransactionRow;
  /** What a party says afterwards that a transaction with no price cost. */
  entered_prices: { account_id: string; transaction_id: string; price: Santim };
  requests: RequestRow;
  alerts: AlertRow;
  inspect_attempts: {
    id: string;
    hall_id: string;
    method: string;
    address: string;
    user_agent: string;
    created_at: Instant;
  };
  failed_attempts: Pruned & {
    id: string;
    address: string;
    username_key: string;
    created_at: Instant;
  };
  /** An empty name locks the whole address out. */
  lockouts: Pruned & { id: string; address: string; username_key: string; until: Instant };
}
