export interface PatternRow {
  id: string;
  hall_id: string;
  name: string;
  /** A JSON list of boards. */
  boards: string;
  needed: number;
  created_at: string;
}

export interface PatternTables {
  patterns: PatternRow;
}
