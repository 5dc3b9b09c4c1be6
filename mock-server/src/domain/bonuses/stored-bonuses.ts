import { addisDay } from '@bingo-hall/shared/calendar';
import type { BonusOnWire, ParsedRequestOf, PresetOnWire } from '@bingo-hall/shared/contract';
import { toBirr } from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import type { Refusal } from '@bingo-hall/shared/refusals';
import { compiledOnce } from '../../db/compiled';
import type { Db } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';
import { balanceOf, ledgerAccount, type LedgerAccount } from '../ledger/ledger';

export const MAX_BONUSES = 200;

export type BonusDefinition = Omit<ParsedRequestOf<'createBonus'>['body'], 'winPattern'> & {
  readonly winPattern?: string;
  /** That pattern as it was when the bonus was saved, so that deleting it breaks no offer. */
  readonly winShape?: Pattern;
};
export type StoredBonus = BonusOnWire & Pick<BonusDefinition, 'winShape'>;
export type PresetDefinition = Omit<
  ParsedRequestOf<'createPreset'>['body'],
  'isActive' | 'isGlobalPreset'
>;

export function poolOf(hallId: string, bonusId: string): LedgerAccount {
  return ledgerAccount(hallId, `bonus-pool ${bonusId}`);
}

const selectBonuses = compiledOnce((db, { hallId, day }: { hallId: string; day: string }) =>
  db
    .selectFrom('bonuses')
    .leftJoin('bonus_days', (join) => join.onRef('bonus_id', '=', 'id').on('day', '=', day))
    .select(['id', 'definition', 'awards'])
    .where('hall_id', '=', hallId)
    .orderBy('created_at')
    .orderBy('id'),
);

/** A hall's configurations, oldest first, each with today's awards and what its pool still holds. */
export async function listBonuses(db: Db, hallId: string, now: Date): Promise<StoredBonus[]> {
  const rows = await selectBonuses(db, { hallId, day: addisDay(now) });

  return Promise.all(
    rows.map(async ({ id, definition, awards }) => {
      const bonus = JSON.parse(definition) as BonusDefinition;
      const hasPool = bonus.triggerType === 'bonus-pool';
      const remainingBonusPool = hasPool ? toBirr(await balanceOf(db, poolOf(hallId, id))) : null;
      return { ...bonus, _id: id, id, distributedCount: awards ?? 0, remainingBonusPool };
    }),
  );
}

const selectPresets = compiledOnce((db, { hallId }: { hallId: string }) =>
  db
    .selectFrom('presets')
    .leftJoin('active_presets', (join) =>
      join.onRef('preset_id', '=', 'id').on('active_presets.hall_id', '=', hallId),
    )
    .select(['id', 'definition', 'presets.hall_id', 'preset_id'])
    .where((eb) => eb('presets.hall_id', '=', hallId).or('presets.hall_id', 'is', null))
    .orderBy('created_at')
    .orderBy('id'),
);

/** The hall's own presets and the global ones, oldest first. */
export async function listPresets(db: Db, hallId: string): Promise<PresetOnWire[]> {
  const rows = await selectPresets(db, { hallId });
  return rows.map(({ id, definition, hall_id, preset_id }) => ({
    ...(JSON.parse(definition) as PresetDefinition),
    _id: id,
    id,
    isGlobalPreset: hall_id === null,
    isActive: preset_id !== null,
  }));
}

export function withId<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  notFound: Refusal,
): Item {
  const found = items.find((item) => item.id === id);
  if (!found) throw new Refused(notFound, 404);
  return found;
}
