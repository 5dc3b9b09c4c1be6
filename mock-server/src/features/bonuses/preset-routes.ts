import { refuseReward } from '@bingo-hall/shared/bonuses';
import type { PresetOnWire } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import { listPresets, MAX_BONUSES, withId } from '../../domain/bonuses/stored-bonuses';
import type { RequestContext, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { Refused, refuseIf } from '../../plumbing/http/refused';

async function getPreset(trx: Trx, { hallId }: RequestContext, id: string): Promise<PresetOnWire> {
  return withId(await listPresets(trx, hallId), id, refusal('presetNotFound'));
}

/** A global preset can be deleted while a hall switches it on, so the hall's lock is not enough. */
async function lockPreset(trx: Trx, context: RequestContext, id: string): Promise<PresetOnWire> {
  await lockHall(trx, context.hallId);
  await trx
    .updateTable('presets')
    .set((eb) => ({ created_at: eb.ref('created_at') }))
    .where('id', '=', (await getPreset(trx, context, id)).id)
    .execute();
  return getPreset(trx, context, id);
}

/** Only the super-admin edits a global preset. A hall can only switch it on or off for itself. */
function refuseGlobal({ actor }: RequestContext, isGlobal: boolean): void {
  if (isGlobal && actor.role !== 'super') throw new Refused(refusal('notAllowed'), 403);
}

async function setActive(
  trx: Trx,
  { hallId }: RequestContext,
  id: string,
  isActive: boolean,
): Promise<void> {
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

  createPreset: (context) =>
    writeOnce(context, { createPreset: context.body }, async (trx) => {
      const { isActive = false, isGlobalPreset, ...definition } = context.body;
      refuseGlobal(context, isGlobalPreset);
      refuseIf(refuseReward(definition));
      await lockHall(trx, context.hallId);
      if ((await listPresets(trx, context.hallId)).length >= MAX_BONUSES) {
        throw new Refused(refusal('tooManyPresets', MAX_BONUSES));
      }
      const id = context.random.id();
      await trx
        .insertInto('presets')
        .values({
          id,
          hall_id: isGlobalPreset ? null : context.hallId,
          definition: JSON.stringify(definition),
          created_at: context.now.toISOString(),
        })
        .execute();
      await setActive(trx, context, id, isActive);
      await audit(trx, context, 'create-preset', { id, ...context.body });
      return getPreset(trx, context, id);
    }),

  updatePreset: (context) =>
    context.db.transaction().execute(async (trx) => {
      const { id } = context.params;
      const { isActive, isGlobalPreset, ...definition } = context.body;
      const before = await lockPreset(trx, context, id);
      refuseGlobal(context, before.isGlobalPreset || isGlobalPreset);
      refuseIf(refuseReward(definition));
      await trx
        .updateTable('presets')
        .set({ definition: JSON.stringify(definition) })
        .where('id', '=', id)
        .execute();
      await setActive(trx, context, id, isActive ?? before.isActive);
      await audit(trx, context, 'update-preset', { id, ...context.body });
      return getPreset(trx, context, id);
    }),

  togglePreset: (context) =>
    writeOnce(context, { togglePreset: context.params.id, ...context.body }, async (trx) => {
      const { id } = context.params;
      const before = await lockPreset(trx, context, id);
      const isActive = context.body?.isActive ?? !before.isActive;
      await setActive(trx, context, id, isActive);
      await audit(trx, context, 'toggle-preset', { id, name: before.name, isActive });
      return getPreset(trx, context, id);
    }),

  deletePreset: (context) =>
    writeOnce(context, { deletePreset: context.params.id }, async (trx) => {
      const { id, name, isGlobalPreset } = await lockPreset(trx, context, context.params.id);
      refuseGlobal(context, isGlobalPreset);
      await trx.deleteFrom('active_presets').where('preset_id', '=', id).execute();
      await trx.deleteFrom('presets').where('id', '=', id).execute();
      await audit(trx, context, 'delete-preset', { id, name });
      return { message: 'Preset deleted' };
    }),
} satisfies Partial<Routes>;
