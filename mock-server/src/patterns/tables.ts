export type PatternTables = object;
