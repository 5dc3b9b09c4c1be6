import type { NetworkSettings } from '@bingo-hall/shared/contract';
import { DEFAULT_HOST_PREFIX, DEFAULT_SHARE_RATE } from '@bingo-hall/shared/network';
import type { Db, Trx } from '../../db/tables';

type SettingName = 'masterKeyHash' | 'network' | 'misdated';

const DEFAULTS: NetworkSettings = {
  hostPrefix: DEFAULT_HOST_PREFIX,
  shareRate: DEFAULT_SHARE_RATE,
  siteProfiles: [],
};

export async function getSetting(db: Db, name: SettingName): Promise<string | undefined> {
  return (
    await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst()
  )?.value;
}

export async function saveSetting(trx: Trx, name: SettingName, value: string): Promise<void> {
  await trx
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

export async function getNetworkSettings(db: Db): Promise<NetworkSettings> {
  return { ...DEFAULTS, ...(JSON.parse((await getSetting(db, 'network')) ?? '{}') as object) };
}

/** Makes changes to the whole network take turns, as `lockHall` does for one hall's. */
export async function lockSettings(trx: Trx): Promise<void> {
  await trx
    .updateTable('settings')
    .set((eb) => ({ value: eb.ref('value') }))
    .where('name', '=', 'masterKeyHash')
    .execute();
}
