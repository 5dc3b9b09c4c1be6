import type { GatedFeature } from '@bingo-hall/shared/access';
import type { Db, Trx } from '../../db/tables';

export async function setPasscode(
  trx: Trx,
  accountId: string,
  features: readonly GatedFeature[],
  hash: string,
): Promise<void> {
  await trx
    .insertInto('passcodes')
    .values(features.map((feature) => ({ account_id: accountId, feature, hash })))
    .onConflict((conflict) => conflict.columns(['account_id', 'feature']).doUpdateSet({ hash }))
    .execute();
}

export async function passcodeHashOf(
  db: Db,
  accountId: string,
  feature: GatedFeature,
): Promise<string | undefined> {
  const stored = await db
    .selectFrom('passcodes')
    .select('hash')
    .where('account_id', '=', accountId)
    .where('feature', '=', feature)
    .executeTakeFirst();
  return stored?.hash;
}
