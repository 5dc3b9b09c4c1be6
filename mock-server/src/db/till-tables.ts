import type { Santim } from '@bingo-hall/shared/money';
import type { CollectionState, TillMovementKind } from '@bingo-hall/shared/till';
import type { Flag, Instant, JsonText } from './tables';

interface OfHall {
  id: string;
  hall_id: string;
  created_at: Instant;
}

/** Who did something: the account that was signed in, and the cashier that its token named. */
export interface Doer {
  person_id: string;
  cashier_id: string | null;
}

export interface Answerable {
  /**
   * Set while the cashier who is named, and who gave no PIN, has yet to accept it. It is the last one
   * who did give a PIN or, if nobody had, the hall.
   */
  answerable_id: string | null;
}

export interface CashierRow extends OfHall {
  name: string;
  pin_hash: string;
  is_active: Flag;
  wrong_pins: number;
  locked_until: Instant | null;
}

export interface ShiftRow extends OfHall, Doer, Answerable {
  /** Its close gets the same number and the same id. */
  number: number;
  opening_cash: Santim;
  /** What the till should have held, if the close before says so. */
  due_opening: number | null;
  totals_before: JsonText;
}

export interface TillMovementRow extends OfHall, Doer {
  shift_id: string;
  position: number;
  kind: TillMovementKind;
  /** Negative in a reversal. */
  amount: Santim;
  note: string;
  game_id: string | null;
  reverses_id: string | null;
  /** A refund that a request for a void made. */
  is_automatic: Flag;
  collection: CollectionState | null;
}

export interface ShiftCloseRow extends Answerable {
  id: string;
  hall_id: string;
  number: number;
  /** Null for a close that was made with no open shift. */
  shift_id: string | null;
  /** Who answers for the till, by name and, if a cashier had signed in, by id. */
  cashier: string;
  cashier_id: string | null;
  closed_by: string | null;
  opening_cash: Santim | null;
  counted: Santim;
  is_uncounted: Flag;
  since: Instant | null;
  closed_at: Instant;
  /** The hall's totals for all time, at the start of the shift and at its close. */
  totals_before: JsonText;
  totals_after: JsonText;
  /** Cash that those totals leave out, because a void took its game out of them. */
  kept_stakes: number;
  kept_prizes: number;
  kept_tax: number;
  /** The cash of all the hall's void games so far, from which the next close finds its own part. */
  void_stakes: number;
  void_prizes: number;
  void_tax: number;
  /** The sums of the shift's movements, by the line of the sheet. */
  movements: JsonText | null;
  unended_prizes: number;
  /** What has reached the shift since its close: cash, and a count that was made without the server. */
  later_cash: number;
  later_count: Santim | null;
}

export interface UnsoldClaimRow {
  game_id: string;
  card: number;
  calls: number;
  cashier_id: string | null;
  created_at: Instant;
}

export interface TillTables {
  staff: CashierRow;
  hall_people: { person_id: string; hall_id: string };
  shifts: ShiftRow;
  till_movements: TillMovementRow;
  shift_closes: ShiftCloseRow;
  unsold_claims: UnsoldClaimRow;
}
