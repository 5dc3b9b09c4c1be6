import type { ReserveOnWire } from '@bingo-hall/shared/contract';
import type { ReserveRow } from '../../db/reserve-tables';
import type { Db, Trx } from '../../db/tables';
import type { RequestContext } from '../../domain/context/context';
import { countStorage } from '../../domain/halls/storage';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { countOf } from '../../plumbing/http/lists';

/** Together they bound what one secret can store. A game of 1,000 cards with its bets fits. */
const MAX_KEPT = 2000;
const MAX_CHARACTERS = 20_000;
const SHOWN = 50;

interface RefusedItem {
  readonly item: unknown;
  readonly type: string;
  readonly sequence: number | null;
  readonly reason: string;
}

/** Keeps what could not be taken for the reseller to see, once however often it is sent. */
export async function keepRefused(
  trx: Trx,
  { now, random }: RequestContext,
  reserve: ReserveRow,
  { item, ...refused }: RefusedItem,
): Promise<void> {
  const kept = trx.selectFrom('refused_deliveries').where('reserve_id', '=', reserve.id);
  if ((await countOf(kept)) >= MAX_KEPT) return;
  const text = JSON.stringify(item ?? null).slice(0, MAX_CHARACTERS);
  const isNew = await trx
    .insertInto('refused_deliveries')
    .values({
      ...{ id: random.id(), reserve_id: reserve.id, hall_id: reserve.hall_id, ...refused },
      ...{ item: text, item_hash: sha256Hex(text) },
      ...{ dismissed_by: 'nobody', created_at: now.toISOString() },
    })
    .onConflict((conflict) => conflict.columns(['reserve_id', 'item_hash']).doNothing())
    .returning('id')
    .executeTakeFirst();
  if (isNew) await countStorage(trx, reserve.hall_id, text.length);
}

export function refusedOf(db: Db, reserve: ReserveRow): Promise<ReserveOnWire['refused']> {
  return db
    .selectFrom('refused_deliveries')
    .select(['id', 'created_at as arrivedAt', 'type', 'sequence', 'reason', 'item'])
    .where('reserve_id', '=', reserve.id)
    .orderBy('created_at', 'desc')
    .orderBy('sequence', 'desc')
    .limit(SHOWN)
    .execute();
}
