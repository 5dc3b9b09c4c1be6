import type { Flag, Instant, JsonText } from './tables';

/** It outlives the hall's code, so that a room that is switched on again keeps its settings. */
export interface RoomRow {
  hall_id: string;
  /** Empty for the hall's username. */
  name: string;
  allows_auto_marking: Flag;
  /** What the cashier's browser last reported, and when. */
  screen: JsonText | null;
  shown_at: Instant | null;
}

export interface RoomTables {
  rooms: RoomRow;
}
