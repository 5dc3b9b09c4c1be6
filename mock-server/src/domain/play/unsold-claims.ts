import { MAX_CARD_NUMBER } from '@bingo-hall/shared/cards';
import type { Trx } from '../../db/tables';
import { countOf } from '../../plumbing/http/lists';
import type { RequestContext } from '../context/context';
import { countGame } from '../games/count-game';
import { getGame, updateGame } from '../games/stored-game';
import { lockHall } from '../halls/halls';
import { cashierIdIn } from '../staff/cashiers';

/** Far more than slips of the finger give. The game stays marked, whatever is left out. */
const MAX_A_GAME = 100;

/** This is how a card that was sold off the books shows up. A repeat of the same claim adds nothing. */
export async function recordUnsoldClaim(
  trx: Trx,
  { actor, hallId, now }: RequestContext,
  { gameId, card, calls }: { gameId: string; card: number; calls: number },
): Promise<void> {
  if (card < 1 || card > MAX_CARD_NUMBER) return;
  await lockHall(trx, hallId);
  const game = await getGame(trx, gameId, hallId);
  const recorded = await countOf(trx.selectFrom('unsold_claims').where('game_id', '=', game.id));
  if (recorded >= MAX_A_GAME) return;
  await trx
    .insertInto('unsold_claims')
    .values({
      ...{ game_id: game.id, card, calls },
      cashier_id: cashierIdIn(game, actor),
      created_at: now.toISOString(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (game.has_unsold_claim) return;
  await updateGame(trx, game.id, { has_unsold_claim: 1 });
  await countGame(trx, { ...game, has_unsold_claim: 1 }, game);
}
