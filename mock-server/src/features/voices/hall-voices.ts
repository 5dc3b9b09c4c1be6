import type { AnswerOf } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import { OWN_CLIPS } from '@bingo-hall/shared/voices';
import { compiledOnce } from '../../db/compiled';
import type { Db } from '../../db/tables';
import type { ClipRow, VoiceRow } from '../../db/voice-tables';
import { Refused } from '../../plumbing/http/refused';

type ClipFacts = Omit<ClipRow, 'voice_id' | 'audio'>;

const voicesOf = (db: Db, hallId: string) =>
  db.selectFrom('voices').selectAll().where('hall_id', '=', hallId);

const selectVoices = compiledOnce((db, { hallId }: { hallId: string }) =>
  voicesOf(db, hallId).orderBy('created_at').orderBy('id'),
);

export function voiceRowsOf(db: Db, hallId: string): Promise<VoiceRow[]> {
  return selectVoices(db, { hallId });
}

export async function getVoice(db: Db, hallId: string, id: string): Promise<VoiceRow> {
  const voice = await voicesOf(db, hallId).where('id', '=', id).executeTakeFirst();
  if (!voice) throw new Refused(refusal('voiceNotFound'), 404);
  return voice;
}

/** Without their sound, in the order of the balls. */
export async function clipsOf(db: Db, voice: VoiceRow): Promise<ClipFacts[]> {
  const clips = await db
    .selectFrom('voice_clips')
    .select(['name', 'version', 'length_ms', 'size_bytes'])
    .where('voice_id', '=', voice.id)
    .execute();
  return clips.sort((a, b) => OWN_CLIPS.indexOf(a.name) - OWN_CLIPS.indexOf(b.name));
}

/** Clips are kept in base64, which takes four bytes for every three. */
export function storedBytesOf(clips: readonly Pick<ClipRow, 'size_bytes'>[]): number {
  return clips.reduce((total, { size_bytes }) => total + 4 * Math.ceil(size_bytes / 3), 0);
}

export function clipOnWire({ name, version, length_ms }: ClipFacts): AnswerOf<'saveClip'> {
  return { name, version, seconds: length_ms / 1000 };
}

export async function voiceOnWire(db: Db, voice: VoiceRow): Promise<AnswerOf<'createVoice'>> {
  const { id, name, fallback } = voice;
  return { _id: id, id, name, fallback, clips: (await clipsOf(db, voice)).map(clipOnWire) };
}

export async function voicesOnWire(db: Db, hallId: string): Promise<AnswerOf<'voices'>> {
  return Promise.all((await voiceRowsOf(db, hallId)).map((voice) => voiceOnWire(db, voice)));
}
