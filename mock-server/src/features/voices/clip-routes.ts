import { refusal } from '@bingo-hall/shared/refusals';
import { MAX_VOICE_MEGABYTES, MEGABYTE } from '@bingo-hall/shared/voices';
import { audit } from '../../domain/audit/audit';
import type { Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { countStorage } from '../../domain/halls/storage';
import { Refused } from '../../plumbing/http/refused';
import { clipOnWire, clipsOf, getVoice, storedBytesOf } from './hall-voices';
import { readRecording } from './recording';

const notFound = (): Refused => new Refused(refusal('clipNotFound'), 404);

/** Each clip is a request of its own, so an upload that breaks off keeps all that has arrived. */
export const clipRoutes = {
  async getClip({ db, hallId, params }) {
    const voice = await getVoice(db, hallId, params.id);
    const clip = await db
      .selectFrom('voice_clips')
      .selectAll()
      .where('voice_id', '=', voice.id)
      .where('name', '=', params.clip)
      .executeTakeFirst();
    if (!clip) throw notFound();
    return { ...clipOnWire(clip), audio: clip.audio };
  },

  async saveClip(context) {
    const { db, hallId, params, body } = context;
    await getVoice(db, hallId, params.id);
    // Outside the transaction, which would hold up the hall's games while the file is read.
    const recording = await readRecording(body.audio);
    const clip = { ...recording, voice_id: params.id, name: params.clip };

    return db.transaction().execute(async (trx) => {
      await lockHall(trx, hallId);
      const voice = await getVoice(trx, hallId, params.id);
      const before = await clipsOf(trx, voice);
      const after = [...before.filter(({ name }) => name !== clip.name), clip];
      const bytes = after.reduce((total, each) => total + each.size_bytes, 0);
      if (bytes > MAX_VOICE_MEGABYTES * MEGABYTE) {
        throw new Refused(refusal('voiceTooLarge', MAX_VOICE_MEGABYTES));
      }
      await trx
        .insertInto('voice_clips')
        .values(clip)
        .onConflict((conflict) => conflict.columns(['voice_id', 'name']).doUpdateSet(recording))
        .execute();
      await countStorage(trx, hallId, storedBytesOf(after) - storedBytesOf(before));
      await audit(trx, context, 'save-voice', { id: voice.id, name: voice.name, clip: clip.name });
      return clipOnWire(clip);
    });
  },

  deleteClip: (context) =>
    writeOnce(context, { deleteClip: context.params }, async (trx) => {
      const { hallId, params } = context;
      await lockHall(trx, hallId);
      const { id, name } = await getVoice(trx, hallId, params.id);
      const deleted = await trx
        .deleteFrom('voice_clips')
        .where('voice_id', '=', id)
        .where('name', '=', params.clip)
        .returning('size_bytes')
        .execute();
      if (deleted.length === 0) throw notFound();
      await countStorage(trx, hallId, -storedBytesOf(deleted));
      await audit(trx, context, 'save-voice', { id, name, removedClip: params.clip });
      return { message: 'Clip deleted' };
    }),
} satisfies Partial<Routes>;
