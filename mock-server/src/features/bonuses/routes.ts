import { refuseSavingBonus } from '@bingo-hall/shared/bonuses';
import type { BonusOnWire } from '@bingo-hall/shared/contract';
import { fromBirr, minus, toBirr, ZERO } from '@bingo-hall/shared/money';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import type { Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import {
  listBonuses,
  MAX_BONUSES,
  poolOf,
  withId,
  type BonusDefinition,
} from '../../domain/bonuses/stored-bonuses';
import type { Call, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { movePool } from '../../domain/ledger/ledger';
import { Refused, refuseIf } from '../../plumbing/http/refused';

async function getBonus(trx: Trx, { hallId, now }: Call, id: string): Promise<BonusOnWire> {
  return withId(await listBonuses(trx, hallId, now), id, 'Bonus');
}

/** Brings the pool to its new size. What was paid from it stays paid. */
async function resizePool(
  trx: Trx,
  call: Call,
  id: string,
  before?: BonusOnWire,
  after?: BonusDefinition,
): Promise<void> {
  const left = fromBirr(before?.remainingBonusPool ?? 0);
  const paid =
    before?.triggerType === 'bonus-pool' ? minus(fromBirr(before.bonusPool ?? 0), left) : ZERO;
  const wanted =
    after?.triggerType === 'bonus-pool' ? minus(fromBirr(after.bonusPool ?? 0), paid) : ZERO;
  if (wanted < 0) throw new Refused(fieldRefusal('bonusPool', 'poolBelowPaid', toBirr(paid)));
  await movePool(trx, poolOf(call.hallId, id), minus(wanted, left), {
    id: call.random.id(),
    reason: 'bonus-funding',
    at: call.now,
  });
}

export const bonusRoutes = {
  bonuses: ({ db, hallId, now }) => listBonuses(db, hallId, now),

  createBonus: (call) =>
    writeOnce(call, { createBonus: call.body }, async (trx) => {
      const { hallId, now, body } = call;
      refuseIf(refuseSavingBonus(body, now));
      await lockHall(trx, hallId);
      if ((await listBonuses(trx, hallId, now)).length >= MAX_BONUSES) {
        throw new Refused(
          `A hall can have at most ${MAX_BONUSES} bonuses. Delete one that has ended.`,
        );
      }
      const id = call.random.id();
      await trx
        .insertInto('bonuses')
        .values({
          id,
          hall_id: hallId,
          definition: JSON.stringify(body),
          created_at: now.toISOString(),
        })
        .execute();
      await resizePool(trx, call, id, undefined, body);
      await audit(trx, call, 'create-bonus', { id, ...body });
      return getBonus(trx, call, id);
    }),

  updateBonus: (call) =>
    writeOnce(call, { updateBonus: call.params.id, ...call.body }, async (trx) => {
      const { body } = call;
      const { id } = call.params;
      await lockHall(trx, call.hallId);
      const before = await getBonus(trx, call, id);
      refuseIf(refuseSavingBonus(body, call.now, before.endDateTime));
      await resizePool(trx, call, id, before, body);
      await trx
        .updateTable('bonuses')
        .set({ definition: JSON.stringify(body) })
        .where('id', '=', id)
        .execute();
      await audit(trx, call, 'update-bonus', { id, ...body });
      return getBonus(trx, call, id);
    }),

  deleteBonus: (call) =>
    writeOnce(call, { deleteBonus: call.params.id }, async (trx) => {
      const { id } = call.params;
      await lockHall(trx, call.hallId);
      await resizePool(trx, call, id, await getBonus(trx, call, id));
      await trx.deleteFrom('bonuses').where('id', '=', id).execute();
      await audit(trx, call, 'delete-bonus', { id });
      return { message: 'Bonus deleted' };
    }),
} satisfies Partial<Routes>;
