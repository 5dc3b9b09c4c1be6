import type { GatedFeature, Role } from '@bingo-hall/shared/access';
import type { GameEvent, GameKind, GameStatus } from '@bingo-hall/shared/games';
import type { BasisPoints, Santim } from '@bingo-hall/shared/money';
import type { Kysely, Transaction } from 'kysely';

/** SQLite has no booleans, dates or JSON, so both stores keep integers and text instead. */
export type Flag = 0 | 1;
type Instant = string;
type Day = string;
type JsonText = string;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

export interface AccountRow {
  id: string;
  username: string;
  username_key: string;
  role: Role;
  password_hash: string;
  owner_passcode_hash: string;
  created_at: Instant;
  last_login_at: Instant | null;
}

export interface HallRow {
  account_id: string;
  commission_rate: BasisPoints;
  deck_id: string;
  next_seed: string;
  games_started: number;
  jackpot_enabled: Flag;
  jackpot_rate: BasisPoints;
  /** An unclaimed jackpot game that the owner has yet to wave through. */
  jackpot_hold_game_id: string | null;
}

export interface TokenRow {
  hash: string;
  account_id: string;
  feature: GatedFeature | null;
  /** The hall's jackpot hold when this gate was passed: the only hold it can lift. */
  jackpot_hold_game_id: string | null;
  expires_at: Instant;
}

export type LedgerPurpose = 'wallet' | 'jackpot' | 'commission' | 'till' | 'issued';
export type LedgerReason =
  'issue' | 'top-up' | 'commission' | 'jackpot-contribution' | 'jackpot-prize' | 'jackpot-return';

export interface LedgerEntryRow {
  owner_id: string;
  purpose: LedgerPurpose;
  position: number;
  transfer_id: string;
  amount: Santim;
  balance_after: Santim;
  reason: LedgerReason;
  game_id: string | null;
  created_at: Instant;
}

export interface GameRow {
  id: string;
  hall_id: string;
  number: number;
  kind: GameKind;
  status: GameStatus;
  day: Day;
  created_at: Instant;
  ended_at: Instant | null;

  deck_id: string;
  cards: JsonText;
  card_count: number;
  bet: Santim;
  card_bets: JsonText | null;
  patterns: JsonText;
  call_speed_ms: number;
  lineup_hash: string;
  is_redraw: Flag;

  commission_rate: BasisPoints;
  stakes: Santim;
  commission: Santim;
  prize: Santim;
  to_pool: Santim;
  multiplier: BasisPoints | null;

  draw_version: number;
  server_seed: string;
  /** JSON, since PostgreSQL's text cannot hold every character. */
  client_seed: JsonText;
  balls: JsonText;
  house_cards: JsonText;
  winning_calls: number;
  winning_card: number;
  house_win: Flag;

  winners: JsonText;
  paid: Santim;
  is_unclaimed: Flag;
  has_withdrawn_win: Flag;
  has_late_win: Flag;
  has_claim_after_end: Flag;
}

export interface GameEventRow {
  game_id: string;
  position: number;
  /** Its place in the caller's own list; null when it came through isWinner or a bare End. */
  caller_position: number | null;
  type: GameEvent['type'];
  calls: number;
  card: number | null;
  happened_at: Instant;
  received_at: Instant;
}

export interface Tables {
  settings: { name: string; value: string };
  decks: { id: string; cards: JsonText };
  accounts: AccountRow;
  halls: HallRow;
  tokens: TokenRow;
  bonus_tickets: { hash: string; account_id: string; expires_at: Instant };
  idempotency_keys: {
    account_id: string;
    key: string;
    fingerprint: string;
    answer: JsonText;
    created_at: Instant;
  };
  ledger_accounts: { owner_id: string; purpose: LedgerPurpose; balance: Santim; entries: number };
  ledger_entries: LedgerEntryRow;
  games: GameRow;
  game_events: GameEventRow;
  daily_totals: {
    hall_id: string;
    day: Day;
    kind: GameKind;
    games: number;
    stakes: Santim;
    commission: Santim;
  };
  audit_log: {
    id: string;
    actor_id: string;
    subject_id: string;
    action: string;
    details: JsonText;
    address: string;
    created_at: Instant;
  };
}

export type Db = Kysely<Tables>;

/** Inside a transaction, a query on the `Db` would wait for ever: writers take only this. */
export type Trx = Transaction<Tables>;
