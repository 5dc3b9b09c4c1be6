import type { Santim } from '@bingo-hall/shared/money';
import type { ReserveStatus } from '@bingo-hall/shared/reserve';
import type { AlertRow } from './network-tables';
import type { Flag, Instant, JsonText } from './tables';

/** Its credit is the hall's `reserve` account in the ledger, for as long as it is active. */
export interface ReserveRow {
  id: string;
  hall_id: string;
  number: number;
  device_id: string;
  secret_hash: string;
  status: ReserveStatus;
  size: Santim;
  funded: Santim;
  last_sequence: number;
  delivered: number;
  /** The terms that were handed out last. */
  terms_id: string | null;
  /** The last cashier who is known to have given a PIN on the device. */
  cashier_id: string | null;
  created_at: Instant;
  renewed_at: Instant;
  heard_at: Instant;
  closed_at: Instant | null;
  closed_with: Santim | null;
}

export interface SilenceRow {
  reserve_id: string;
  number: number;
  began_at: Instant;
  ended_at: Instant;
  games: number;
  commission: number;
  first_number: number | null;
  last_number: number | null;
}

export interface OfflineGameRow {
  reserve_id: string;
  sequence: number;
  game_id: string;
  hall_id: string;
  /** Tells the same game from another in its place. */
  fingerprint: string;
  commission: Santim;
  from_wallet: Santim;
  played_on: string;
  arrived_at: Instant;
  moved_from: Instant | null;
  is_overrun: Flag;
}

export interface RefusedDeliveryRow extends Pick<AlertRow, 'id' | 'hall_id' | 'dismissed_by'> {
  reserve_id: string;
  item_hash: string;
  type: string;
  sequence: number | null;
  item: JsonText;
  reason: string;
  created_at: Instant;
}

export interface ReserveTables {
  reserves: ReserveRow;
  reserve_terms: { id: string; reserve_id: string; terms: JsonText; created_at: Instant };
  reserve_silences: SilenceRow;
  offline_games: OfflineGameRow;
  refused_deliveries: RefusedDeliveryRow;
}
