import { randomInt } from 'node:crypto';
import { offersFor, spanOf, type BonusReward, type BonusSale } from '@bingo-hall/shared/bonuses';
import { fromBirr, minus, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import { audit } from '../audit/audit';
import type { GameRow, Trx } from '../db/tables';
import { readJson } from '../games/stored-game';
import type { Call } from '../http/call';
import { movePool } from '../ledger/ledger';
import type { OpenOffer } from './offers';
import { listBonuses, poolOf } from './stored-bonuses';

/** Saved on the game, so that it outlives any change to the bonus. */
export interface BonusAward extends Pick<BonusReward, 'name' | 'bonusType' | 'bonusValue'> {
  readonly id: string;
  readonly amount: Santim;
  readonly isFromPool: boolean;
}

export function awardsFor(offers: readonly OpenOffer[], sale: BonusSale): BonusAward[] {
  return offersFor(offers, sale)
    .map((offer) => {
      const { id, name, bonusType, bonusValue } = offer;
      const { least, most } = spanOf(offer, sale.base);
      const amount = least === most ? least : fromBirr(randomInt(toBirr(least), toBirr(most) + 1));
      return {
        id,
        name,
        bonusType,
        bonusValue,
        amount,
        isFromPool: offer.minBonusAmount !== undefined,
      };
    })
    .filter(({ amount }) => amount > 0);
}

async function countAward(trx: Trx, bonusId: string, day: string, awards: 1 | -1): Promise<void> {
  await trx
    .insertInto('bonus_days')
    .values({ bonus_id: bonusId, day, awards })
    .onConflict((conflict) =>
      conflict
        .columns(['bonus_id', 'day'])
        .doUpdateSet((eb) => ({ awards: eb('bonus_days.awards', '+', awards) })),
    )
    .execute();
}

export async function payBonuses(trx: Trx, game: GameRow, at: Date): Promise<void> {
  for (const { id, amount, isFromPool } of readJson(game, 'bonus_awards')) {
    await countAward(trx, id, game.day, 1);
    if (!isFromPool) continue;
    await movePool(trx, poolOf(game.hall_id, id), minus(ZERO, amount), {
      reason: 'bonus-award',
      at,
      gameId: game.id,
    });
  }
}

/** An unclaimed game's awards go back to their day's limit, and to their pool if it is still there. */
export async function returnBonuses(trx: Trx, call: Call, game: GameRow): Promise<void> {
  const bonuses = await listBonuses(trx, game.hall_id, call.now);
  for (const { id, amount, isFromPool } of readJson(game, 'bonus_awards')) {
    await countAward(trx, id, game.day, -1);
    if (!isFromPool || bonuses.find((bonus) => bonus.id === id)?.triggerType !== 'bonus-pool')
      continue;
    await movePool(trx, poolOf(game.hall_id, id), amount, {
      reason: 'bonus-return',
      at: call.now,
      gameId: game.id,
    });
  }
  await audit(
    trx,
    call,
    'return-bonus',
    { gameId: game.id, amount: toBirr(game.bonus) },
    game.hall_id,
  );
}
