export interface PatternRow {
  id: string;
  hall_id: string;
  name: string;
  /** A JSON list of boards. */
  boards: string;
  needed: number;
  /** Set on a copy of a gallery pattern, which is not one of the hall's own. */
  gallery_id: string | null;
  created_at: string;
}

export interface PatternTables {
  patterns: PatternRow;
}
