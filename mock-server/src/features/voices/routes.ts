import type { AnswerOf } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import { MAX_OWN_VOICES, refuseVoiceName } from '@bingo-hall/shared/voices';
import type { Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { ContextOf, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { countStorage } from '../../domain/halls/storage';
import { Refused, refuseIf } from '../../plumbing/http/refused';
import { clipRoutes } from './clip-routes';
import { getVoice, storedBytesOf, voiceOnWire, voiceRowsOf, voicesOnWire } from './hall-voices';

/** Without an id it makes a new voice. */
async function saveVoice(
  trx: Trx,
  context: ContextOf<'createVoice'>,
  id?: string,
): Promise<AnswerOf<'createVoice'>> {
  const { hallId, body, now } = context;
  await lockHall(trx, hallId);
  const before =
    id === undefined
      ? { id: context.random.id(), hall_id: hallId, created_at: now.toISOString() }
      : await getVoice(trx, hallId, id);

  const rows = await voiceRowsOf(trx, hallId);
  const otherNames = rows.filter((row) => row.id !== before.id).map(({ name }) => name);
  if (otherNames.length >= MAX_OWN_VOICES) {
    throw new Refused(refusal('ownVoicesFull', MAX_OWN_VOICES));
  }
  refuseIf(refuseVoiceName(body.name, otherNames));

  const voice = { ...before, ...body };
  await trx
    .insertInto('voices')
    .values(voice)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(body))
    .execute();
  await audit(trx, context, 'save-voice', { id: voice.id, ...body });
  return voiceOnWire(trx, voice);
}

export const voiceRoutes = {
  ...clipRoutes,

  voices: ({ db, hallId }) => voicesOnWire(db, hallId),

  createVoice: (context) =>
    writeOnce(context, { createVoice: context.body }, (trx) => saveVoice(trx, context)),

  updateVoice: (context) =>
    context.db.transaction().execute((trx) => saveVoice(trx, context, context.params.id)),

  deleteVoice: (context) =>
    writeOnce(context, { deleteVoice: context.params }, async (trx) => {
      await lockHall(trx, context.hallId);
      const { id, name } = await getVoice(trx, context.hallId, context.params.id);
      const clips = await trx
        .deleteFrom('voice_clips')
        .where('voice_id', '=', id)
        .returning('size_bytes')
        .execute();
      await countStorage(trx, context.hallId, -storedBytesOf(clips));
      await trx.deleteFrom('voices').where('id', '=', id).execute();
      await audit(trx, context, 'delete-voice', { id, name });
      return { message: 'Voice deleted' };
    }),
} satisfies Partial<Routes>;
