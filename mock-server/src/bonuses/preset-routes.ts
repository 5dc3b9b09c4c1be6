import { randomUUID } from 'node:crypto';
import { refuseReward } from '@bingo-hall/shared/bonuses';
import type { PresetOnWire } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../audit/audit';
import type { Trx } from '../db/tables';
import type { Call, Routes } from '../http/call';
import { writeOnce } from '../http/idempotency';
import { Refused, refuseIf } from '../http/refused';
import { lockHall } from '../operators/halls';
import { listPresets, MAX_BONUSES, withId } from './stored-bonuses';

async function getPreset(trx: Trx, { actor }: Call, id: string): Promise<PresetOnWire> {
  return withId(await listPresets(trx, actor.id), id, 'Preset');
}

/** A global preset is the super-admin's. A hall only switches it on for itself. */
function refuseGlobal({ actor }: Call, isGlobal: boolean): void {
  if (isGlobal && actor.role !== 'super') throw new Refused(refusal('notAllowed'), 403);
}

async function setActive(trx: Trx, { actor }: Call, id: string, isActive: boolean): Promise<void> {
  await trx
    .deleteFrom('active_presets')
    .where('hall_id', '=', actor.id)
    .where('preset_id', '=', id)
    .execute();
  if (isActive)
    await trx.insertInto('active_presets').values({ hall_id: actor.id, preset_id: id }).execute();
}

export const presetRoutes = {
  presets: ({ db, actor }) => listPresets(db, actor.id),

  createPreset: (call) =>
    writeOnce(call, { createPreset: call.body }, async (trx) => {
      const { isActive = false, isGlobalPreset, ...definition } = call.body;
      refuseGlobal(call, isGlobalPreset);
      refuseIf(refuseReward(definition));
      await lockHall(trx, call.actor.id);
      if ((await listPresets(trx, call.actor.id)).length >= MAX_BONUSES) {
        throw new Refused(`A hall can have at most ${MAX_BONUSES} presets.`);
      }
      const id = randomUUID();
      await trx
        .insertInto('presets')
        .values({
          id,
          hall_id: isGlobalPreset ? null : call.actor.id,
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
      await lockHall(trx, call.actor.id);
      const before = await getPreset(trx, call, id);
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
    writeOnce(call, { togglePreset: call.params.id }, async (trx) => {
      const { id } = call.params;
      await lockHall(trx, call.actor.id);
      const isActive = !(await getPreset(trx, call, id)).isActive;
      await setActive(trx, call, id, isActive);
      await audit(trx, call, 'toggle-preset', { id, isActive });
      return getPreset(trx, call, id);
    }),
} satisfies Partial<Routes>;
