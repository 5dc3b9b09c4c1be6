import type { Voice } from '@bingo-hall/shared/voices';

export interface VoiceRow {
  id: string;
  hall_id: string;
  name: string;
  fallback: Voice;
  created_at: string;
}

export interface ClipRow {
  voice_id: string;
  /** `B5`, or an announcement. */
  name: string;
  version: string;
  length_ms: number;
  size_bytes: number;
  /** The file as it was uploaded, in base64. */
  audio: string;
}

export interface VoiceTables {
  voices: VoiceRow;
  voice_clips: ClipRow;
}
