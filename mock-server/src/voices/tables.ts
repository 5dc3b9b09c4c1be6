export type VoiceTables = object;
