import { refuseReward } from '@bingo-hall/shared/bonuses';
import type { PresetOnWire } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import { listPresets, MAX_BONUSES, withId } from '../../domain/bonuses/stored-bonuses';
import type { Call, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { Refused, refuseIf } from '../../plumbing/http/refused';

async function getPreset(trx: Trx, { hallId }: Call, id: string): Promise<PresetOnWire> {
  return withId(await listPresets(trx, hallId), id, 'Preset');
}

/** A global preset can be deleted while a hall switches it on, so the hall's lock is not enough. */
async function lockPreset(trx: Trx, call: Call, id: string): Promise<PresetOnWire> {
  await lockHall(trx, call.hallId);
  await trx
    .updateTable('presets')
    .set((eb) => ({ created_at: eb.ref('created_at') }))
    .where('id', '=', (await getPreset(trx, call, id)).id)
    .execute();
  return getPreset(trx, call, id);
}

/** A global preset is the super-admin's. A hall only switches it on for itself. */
function refuseGlobal({ actor }: Call, isGlobal: boolean): void {
  if (isGlobal && actor.role !== 'super') throw new Refused(refusal('notAllowed'), 403);
}

async function setActive(trx: Trx, { hallId }: Call, id: string, isActive: boolean): Promise<void> {
  await trx
    .deleteFrom('active_presets')
    .where('hall_id', '=', hallId)
    .where('preset_id', '=', id)
    .execute();
  if (isActive)
    await trx.insertInto('active_presets').values({ hall_id: hallId, preset_id: id }).execute();
}

export const presetRoutes = {
  presets: ({ db, hallId }) => listPresets(db, hallId),

  createPreset: (call) =>
    writeOnce(call, { createPreset: call.body }, async (trx) => {
      const { isActive = false, isGlobalPreset, ...definition } = call.body;
      refuseGlobal(call, isGlobalPreset);
      refuseIf(refuseReward(definition));
      await lockHall(trx, call.hallId);
      if ((await listPresets(trx, call.hallId)).length >= MAX_BONUSES) {
        throw new Refused(`A hall can have at most ${MAX_BONUSES} presets.`);
      }
      const id = call.random.id();
      await trx
        .insertInto('presets')
        .values({
          id,
          hall_id: isGlobalPreset ? null : call.hallId,
          definition: JSON.stringify(definition),
          created_at: call.now.toISOString(),
        })
        .execute();
      await setActive(trx, call, id, isActive);
      await audit(trx, call, 'create-preset', { id, ...call.body });
      return getPreset(trx, call, id);
    }),

  updatePreset: (call) =>
    call.db.transaction().execute(async (trx) => {
      const { id } = call.params;
      const { isActive, isGlobalPreset, ...definition } = call.body;
      const before = await lockPreset(trx, call, id);
      refuseGlobal(call, before.isGlobalPreset || isGlobalPreset);
      refuseIf(refuseReward(definition));
      await trx
        .updateTable('presets')
        .set({ definition: JSON.stringify(definition) })
        .where('id', '=', id)
        .execute();
      await setActive(trx, call, id, isActive ?? before.isActive);
      await audit(trx, call, 'update-preset', { id, ...call.body });
      return getPreset(trx, call, id);
    }),

  togglePreset: (call) =>
    writeOnce(call, { togglePreset: call.params.id, ...call.body }, async (trx) => {
      const { id } = call.params;
      const before = await lockPreset(trx, call, id);
      const isActive = call.body?.isActive ?? !before.isActive;
      await setActive(trx, call, id, isActive);
      await audit(trx, call, 'toggle-preset', { id, name: before.name, isActive });
      return getPreset(trx, call, id);
    }),

  deletePreset: (call) =>
    writeOnce(call, { deletePreset: call.params.id }, async (trx) => {
      const { id, name, isGlobalPreset } = await lockPreset(trx, call, call.params.id);
      refuseGlobal(call, isGlobalPreset);
      await trx.deleteFrom('active_presets').where('preset_id', '=', id).execute();
      await trx.deleteFrom('presets').where('id', '=', id).execute();
      await audit(trx, call, 'delete-preset', { id, name });
      return { message: 'Preset deleted' };
    }),
} satisfies Partial<Routes>;
