import { cardsNumbered } from '@bingo-hall/shared/cards';
import { seedHashOf } from '@bingo-hall/shared/draw';
import { publicGameOf, type Claim, type PublicGame } from '@bingo-hall/shared/games';
import type { Db } from '../../db/tables';
import { getDeck } from '../decks/decks';
import { furthestCall, type GameRecord } from './record';
import { isReplay } from './redraws';
import { readJson } from './stored-game';

/** All that players may see of a game as its record stands. */
export async function publicGameOfRecord(
  db: Db,
  record: GameRecord,
  checked: Claim | undefined,
): Promise<PublicGame> {
  const { game, plan, standing } = record;
  const whole = {
    ...plan,
    // A stored bonus also has the owner's name for it, and says which pool pays it.
    winBonuses: plan.winBonuses?.map(({ id, amount, withinCalls, pattern }) => ({
      ...{ id, amount, withinCalls, pattern },
    })),
    number: game.number,
    houseCards: cardsNumbered(await getDeck(db, game.deck_id), readJson(game, 'house_cards')),
    winningCard: game.winning_card,
    commissionRate: game.commission_rate,
    isFree: game.is_free === 1,
    isRedraw: game.is_redraw === 1,
    isReplay: await isReplay(db, game),
    seedHash: seedHashOf(game.server_seed),
    clientSeed: readJson(game, 'client_seed'),
  };
  return publicGameOf(whole, { ...standing, calls: furthestCall(record) }, checked);
}
