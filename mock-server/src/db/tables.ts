import type { GatedFeature, Role } from '@bingo-hall/shared/access';
import type { GameKind, GameStatus, HallRules } from '@bingo-hall/shared/games';
import type { BasisPoints, Santim } from '@bingo-hall/shared/money';
import type { Generated, Kysely, Selectable, Transaction } from 'kysely';
import type { DeckTables } from './deck-tables';
import type { Measures } from './measure-columns';
import type { NetworkTables } from './network-tables';
import type { PatternTables } from './pattern-tables';
import type { ReserveTables } from './reserve-tables';
import type { TaxRuleRow } from './tax-tables';
import type { RoomTables } from './room-tables';
import type { Answerable, TillTables } from './till-tables';
import type { VoiceTables } from './voice-tables';

/** SQLite has no booleans, dates or JSON, so both stores keep integers and text instead. */
export type Flag = 0 | 1;
export type Instant = string;
type Day = string;
export type JsonText = string;

/** A row that is pruned once the server has run for long enough since this minute of its running time. */
export interface Pruned {
  running_minute: number;
}

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

interface AccountTable {
  id: string;
  username: string;
  username_key: string;
  role: Role;
  password_hash: string;
  created_at: Instant;
  last_login_at: Instant | null;
  /** A reseller cannot undo the super-admin's block. */
  blocked_by: Role | null;
  is_test: Generated<Flag>;
  is_retired: Generated<Flag>;
}

export type AccountRow = Selectable<AccountTable>;

export interface HallRow {
  account_id: string;
  commission_rate: BasisPoints;
  deck_id: string;
  next_seed: string;
  games_started: number;
  jackpot_enabled: Flag;
  jackpot_rate: BasisPoints;
  last_ball_only: Flag;
  multiplier_rule: HallRules['multiplierRule'];
  whole_birr_prizes: Flag;
  requires_cashier: Flag;
  /** Null for every kind. */
  allowed_kinds: JsonText | null;
  jackpot_needs_owner: Flag;
  late_cards: Flag;
  /** Null while its room is off. */
  room_code: string | null;
  /** What the owner has changed of the cashier's quick bets, speeds and patterns. */
  menu: JsonText | null;
  /** Whether the dashboard shows a new owner's list, and the steps of it that were passed over. */
  has_first_steps: Flag;
  skipped_steps: JsonText | null;
  open_shift_id: string | null;
  /** The reserve that is active, and the most that the reseller lets one hold. */
  reserve_id: string | null;
  reserve_cap: Santim;
  /** An unclaimed jackpot game. While it is set, starting another needs the owner's passcode. */
  jackpot_hold_game_id: string | null;
  /** What counts against its storage allowance. */
  stored_bytes: number;
}

export interface TokenRow extends Pruned {
  hash: string;
  account_id: string;
  feature: GatedFeature | null;
  /** The hall's jackpot hold when this gate was passed: the only hold it can lift. */
  jackpot_hold_game_id: string | null;
  cashier_id: string | null;
  /** Set once its cashier is signed out: the number of the last game that it may still finish. */
  finishes_up_to: number | null;
  expires_at: Instant;
}

export type LedgerPurpose =
  'wallet' | 'reserve' | 'jackpot' | 'commission' | 'till' | 'issued' | `bonus-pool ${string}`;
export type LedgerReason =
  | 'issue'
  | 'top-up'
  | 'reversal'
  | 'commission'
  | 'jackpot-contribution'
  | 'jackpot-prize'
  | 'jackpot-return'
  | 'jackpot-void'
  | 'bonus-funding'
  | 'bonus-award'
  | 'bonus-return'
  | 'to-reserve'
  | 'from-reserve'
  | 'reserve-forfeit'
  | 'refund';

export interface LedgerEntryRow {
  owner_id: string;
  purpose: LedgerPurpose;
  position: number;
  transfer_id: string;
  amount: Santim;
  balance_after: Santim;
  reason: LedgerReason;
  game_id: string | null;
  /** What was paid in cash for a top-up. */
  price_paid: Santim | null;
  created_at: Instant;
}

export interface GameRow extends Answerable {
  id: string;
  hall_id: string;
  number: number;
  kind: GameKind;
  status: GameStatus;
  day: Day;
  created_at: Instant;
  ended_at: Instant | null;
  /** The device that calls it, once one has said so. */
  device_id: string | null;
  cashier_id: string | null;
  /** The shifts whose till took its stakes, and paid its prize. */
  shift_id: string | null;
  settled_shift_id: string | null;

  deck_id: string;
  cards: JsonText;
  card_count: number;
  bet: Santim;
  card_bets: JsonText | null;
  patterns: JsonText;
  last_ball_only: Flag;
  call_speed_ms: number;
  lineup_hash: string;
  is_redraw: Flag;
  is_offline: Flag;

  commission_rate: BasisPoints;
  stakes: Santim;
  commission: Santim;
  /** With the bonus. */
  prize: Santim;
  bonus: Santim;
  bonus_awards: JsonText;
  /** Those on offer for how it is won, or null for none. At End, those earned join the three above. */
  win_bonuses: JsonText | null;
  is_free: Flag;
  whole_birr_prizes: Flag;
  to_pool: Santim;
  /** The part of a jackpot game's prize that came from games since made void. */
  pool_owed: Santim;
  multiplier: BasisPoints | null;
  /** The taxes that it started under, if any, and what they cost the hall itself. */
  taxes: JsonText | null;
  tax_owed: Santim;

  draw_version: number;
  server_seed: string;
  /** JSON, since PostgreSQL's text cannot hold every character. */
  client_seed: JsonText;
  /** See `packed-balls.ts`. */
  balls: string;
  house_cards: JsonText;
  winning_calls: number;
  winning_card: number;
  house_win: Flag;

  winners: JsonText;
  paid: Santim;
  /** The part of `paid` that stayed in the till. */
  tax_withheld: Santim;
  is_unclaimed: Flag;
  has_withdrawn_win: Flag;
  has_late_win: Flag;
  has_claim_after_end: Flag;
  has_unsold_claim: Flag;
}

export interface FreeGameRow {
  id: string;
  hall_id: string;
  scheduled_at: Instant;
  /** A scheduled game whose time has run out is shown as void, but its row is not changed. */
  status: 'scheduled' | 'used' | 'cancelled';
  used_at: Instant | null;
  game_id: string | null;
}

export interface Tables
  extends
    DeckTables,
    PatternTables,
    VoiceTables,
    NetworkTables,
    TillTables,
    ReserveTables,
    RoomTables {
  settings: { name: string; value: string };
  accounts: AccountTable;
  halls: Omit<HallRow, 'reserve_cap'> & { reserve_cap: Generated<Santim> };
  tokens: TokenRow;
  running_time: { id: 1; minutes: number; noted_at: Instant };
  bonus_tickets: Pruned & { hash: string; account_id: string; expires_at: Instant };
  write_keys: Pruned & { digest: string; fingerprint: string; answer: JsonText };
  ledger_accounts: { owner_id: string; purpose: LedgerPurpose; balance: Santim; entries: number };
  ledger_entries: LedgerEntryRow;
  games: GameRow;
  /** A game has one from its first event on. `packed-events.ts` reads and writes the text. */
  game_records: { game_id: string; events: JsonText };
  daily_totals: { hall_id: string; day: Day; kind: GameKind } & Measures;
  tax_rules: TaxRuleRow;
  passcodes: { account_id: string; feature: GatedFeature; hash: string };
  wallet_days: {
    owner_id: string;
    day: Day;
    reason: LedgerReason;
    amount: Santim;
    entries: number;
  };
  free_games: FreeGameRow;
  bonuses: { id: string; hall_id: string; definition: JsonText; created_at: Instant };
  bonus_days: { bonus_id: string; day: Day; awards: number };
  /** A preset with no hall is global. */
  presets: { id: string; hall_id: string | null; definition: JsonText; created_at: Instant };
  active_presets: { hall_id: string; preset_id: string };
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
