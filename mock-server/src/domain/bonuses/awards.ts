import { toBirr } from '@bingo-hall/shared/money';
import type { GameRow, Trx } from '../../db/tables';
import { audit } from '../audit/audit';
import type { RequestContext } from '../context/context';
import { readJson } from '../games/stored-game';
import { movePool } from '../ledger/ledger';
import { listBonuses, poolOf } from './stored-bonuses';

/** Counts a game's awards against each bonus's daily limit or, with -1, takes them off again. */
export async function countAwards(trx: Trx, game: GameRow, awards: 1 | -1): Promise<void> {
  for (const { id } of readJson(game, 'bonus_awards')) {
    await trx
      .insertInto('bonus_days')
      .values({ bonus_id: id, day: game.day, awards })
      .onConflict((conflict) =>
        conflict
          .columns(['bonus_id', 'day'])
          .doUpdateSet((eb) => ({ awards: eb('bonus_days.awards', '+', awards) })),
      )
      .execute();
  }
}

/** An unclaimed game's awards go back to their day's limit, and to their pool if it is still there. */
export async function returnBonuses(
  trx: Trx,
  context: RequestContext,
  game: GameRow,
): Promise<void> {
  const bonuses = await listBonuses(trx, game.hall_id, context.now);
  await countAwards(trx, game, -1);
  for (const { id, amount, isFromPool } of readJson(game, 'bonus_awards')) {
    const hasPool = bonuses.find((bonus) => bonus.id === id)?.triggerType === 'bonus-pool';
    if (!isFromPool || !hasPool) continue;
    await movePool(trx, poolOf(game.hall_id, id), amount, {
      id: context.random.id(),
      reason: 'bonus-return',
      at: context.now,
      gameId: game.id,
    });
  }
  const details = { gameId: game.id, amount: toBirr(game.bonus) };
  await audit(trx, context, 'return-bonus', details, game.hall_id);
}
