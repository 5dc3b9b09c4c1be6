import type { GameRow, Trx } from '../../db/tables';
import { restoreFreeGame } from '../../domain/free-games/schedule';
import { getRecord } from '../../domain/games/record';
import { gameStartedBy } from '../../domain/games/started-game';
import { readJson, updateGame } from '../../domain/games/stored-game';
import { ledgerAccount } from '../../domain/ledger/ledger';
import { askForVoid, standingVoidRequest } from '../../domain/requests/ask-for-void';
import { voidGame } from '../../domain/requests/void-game';
import { noteLaterChange } from '../../domain/till/later-changes';
import type { ItemContext } from './delivery';

type Sale = Pick<GameRow, 'cards' | 'bet' | 'card_bets'>;

const REASON = 'The answer to its start was lost, and the hall went on offline.';

function betsOn(sale: Sale): string {
  const bets = readJson(sale, 'card_bets');
  return readJson(sale, 'cards')
    .map((card, index) => `${card} ${bets?.[index] ?? sale.bet}`)
    .sort()
    .join();
}

/**
 * `answer` is what the lost start's key holds. A game that nobody has seen, and whose sale was played
 * offline instead, is cancelled. Any other is for the reseller to judge. Gives true if it was cancelled.
 */
export async function undoLostStart(
  trx: Trx,
  context: ItemContext,
  answer: unknown,
  played: Sale,
): Promise<boolean> {
  const gameId = gameStartedBy(answer);
  if (!gameId) return false;
  const { game, events } = await getRecord(trx, gameId, context.hallId);
  if (game.status === 'void' || (await standingVoidRequest(trx, context.actor, game))) return false;
  if (events.length > 0 || game.device_id !== null || betsOn(game) !== betsOn(played)) {
    // Its stakes go out of the shift that counted them, whichever is open by now.
    await askForVoid(trx, context, game.shift_id, game, { reason: REASON });
    return false;
  }

  await voidGame(trx, context, game, ledgerAccount(game.hall_id, 'commission'));
  if (game.is_free) await restoreFreeGame(trx, game);
  // Its stakes are those of the offline game, so it moved no cash and is nobody's void.
  await updateGame(trx, game.id, { shift_id: null, cashier_id: null });
  await noteLaterChange(trx, game.hall_id, game.shift_id);
  return true;
}
