import { refuseSavingBonus } from '@bingo-hall/shared/bonuses';
import type { BonusOnWire, ParsedRequestOf } from '@bingo-hall/shared/contract';
import { fromBirr, minus, toBirr, ZERO } from '@bingo-hall/shared/money';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import type { Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import {
  listBonuses,
  MAX_BONUSES,
  poolOf,
  withId,
  type BonusDefinition,
  type StoredBonus,
} from '../../domain/bonuses/stored-bonuses';
import type { RequestContext, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { movePool } from '../../domain/ledger/ledger';
import { findPatterns } from '../../domain/patterns/hall-patterns';
import { isRefusal, Refused, refuseIf } from '../../plumbing/http/refused';

async function getBonus(
  trx: Trx,
  { hallId, now }: RequestContext,
  id: string,
): Promise<StoredBonus> {
  return withId(await listBonuses(trx, hallId, now), id, refusal('bonusNotFound'));
}

/** A pattern that is named again keeps the shape that it had, though it may have been deleted. */
async function definitionOf(
  trx: Trx,
  hallId: string,
  { winPattern, ...body }: ParsedRequestOf<'createBonus'>['body'],
  before?: StoredBonus,
): Promise<BonusDefinition> {
  if (!winPattern) return body;
  const [winShape] =
    winPattern === before?.winPattern
      ? [before.winShape]
      : await findPatterns(trx, hallId, [winPattern]).catch((error: unknown) => {
          if (!isRefusal(error, 'unknownPattern')) throw error;
          throw new Refused(fieldRefusal('winPattern', 'unknownPattern', winPattern));
        });
  return { ...body, winPattern: winShape?.name, winShape };
}

/** Brings the pool to its new size, less what has been paid from it already. */
async function resizePool(
  trx: Trx,
  context: RequestContext,
  id: string,
  before?: BonusOnWire,
  after?: Pick<BonusDefinition, 'triggerType' | 'bonusPool'>,
): Promise<void> {
  const left = fromBirr(before?.remainingBonusPool ?? 0);
  const paid =
    before?.triggerType === 'bonus-pool' ? minus(fromBirr(before.bonusPool ?? 0), left) : ZERO;
  const wanted =
    after?.triggerType === 'bonus-pool' ? minus(fromBirr(after.bonusPool ?? 0), paid) : ZERO;
  if (wanted < 0) throw new Refused(fieldRefusal('bonusPool', 'poolBelowPaid', toBirr(paid)));
  await movePool(trx, poolOf(context.hallId, id), minus(wanted, left), {
    id: context.random.id(),
    reason: 'bonus-funding',
    at: context.now,
  });
}

export const bonusRoutes = {
  bonuses: ({ db, hallId, now }) => listBonuses(db, hallId, now),

  createBonus: (context) =>
    writeOnce(context, { createBonus: context.body }, async (trx) => {
      const { hallId, now, body } = context;
      refuseIf(refuseSavingBonus(body, now));
      await lockHall(trx, hallId);
      if ((await listBonuses(trx, hallId, now)).length >= MAX_BONUSES) {
        throw new Refused(refusal('tooManyBonuses', MAX_BONUSES));
      }
      const id = context.random.id();
      await trx
        .insertInto('bonuses')
        .values({
          id,
          hall_id: hallId,
          definition: JSON.stringify(await definitionOf(trx, hallId, body)),
          created_at: now.toISOString(),
        })
        .execute();
      await resizePool(trx, context, id, undefined, body);
      await audit(trx, context, 'create-bonus', { id, ...body });
      return getBonus(trx, context, id);
    }),

  updateBonus: (context) =>
    writeOnce(context, { updateBonus: context.params.id, ...context.body }, async (trx) => {
      const { body } = context;
      const { id } = context.params;
      await lockHall(trx, context.hallId);
      const before = await getBonus(trx, context, id);
      refuseIf(refuseSavingBonus(body, context.now, before.endDateTime));
      await resizePool(trx, context, id, before, body);
      await trx
        .updateTable('bonuses')
        .set({ definition: JSON.stringify(await definitionOf(trx, context.hallId, body, before)) })
        .where('id', '=', id)
        .execute();
      await audit(trx, context, 'update-bonus', { id, ...body });
      return getBonus(trx, context, id);
    }),

  deleteBonus: (context) =>
    writeOnce(context, { deleteBonus: context.params.id }, async (trx) => {
      const { id } = context.params;
      await lockHall(trx, context.hallId);
      await resizePool(trx, context, id, await getBonus(trx, context, id));
      await trx.deleteFrom('bonuses').where('id', '=', id).execute();
      await audit(trx, context, 'delete-bonus', { id });
      return { message: 'Bonus deleted' };
    }),
} satisfies Partial<Routes>;
