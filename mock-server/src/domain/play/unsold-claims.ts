import { MAX_CARD_NUMBER } from '@bingo-hall/shared/cards';
import type { ContextOf } from '../context/context';
import { countGame } from '../games/count-game';
import { getGame, updateGame } from '../games/stored-game';
import { lockHall } from '../halls/halls';
import { cashierIdIn } from '../staff/cashiers';
import { countOf } from '../../plumbing/http/lists';

/** Far more than slips of the finger give. The game stays marked, whatever is left out. */
const MAX_A_GAME = 100;

/** This is how a card that was sold off the books shows up. A repeat of the same claim adds nothing. */
export async function recordUnsoldClaim(context: ContextOf<'isWinner'>): Promise<void> {
  const { db, hallId, now, params, body } = context;
  const card = params.cardNumber;
  if (card < 1 || card > MAX_CARD_NUMBER) return;
  await db.transaction().execute(async (trx) => {
    await lockHall(trx, hallId);
    const game = await getGame(trx, params.gameId, hallId);
    const recorded = await countOf(trx.selectFrom('unsold_claims').where('game_id', '=', game.id));
    if (recorded >= MAX_A_GAME) return;
    await trx
      .insertInto('unsold_claims')
      .values({
        game_id: game.id,
        card,
        calls: body.calledNumbers.length,
        cashier_id: cashierIdIn(game, context.actor),
        created_at: now.toISOString(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    if (game.has_unsold_claim) return;
    await updateGame(trx, game.id, { has_unsold_claim: 1 });
    await countGame(trx, { ...game, has_unsold_claim: 1 }, game);
  });
}
