import { cardToWire } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { cardsInDraw } from '@bingo-hall/shared/plan';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Db } from '../../db/tables';
import { getDeck } from '../../domain/decks/decks';
import { getGame, readJson } from '../../domain/games/stored-game';
import { drawOnWire } from '../../domain/games/wire';
import { Refused } from '../../plumbing/http/refused';

export async function proofOf(db: Db, gameId: string): Promise<AnswerOf<'proof'>> {
  const game = await getGame(db, gameId);
  if (game.status === 'pending') {
    throw new Refused(refusal('proofNotYet'));
  }
  const deck = await getDeck(db, game.deck_id);
  const { cards, unsoldCards } = cardsInDraw(game.kind, deck, readJson(game, 'cards'));
  return {
    ...drawOnWire(game),
    gameNumber: game.number,
    createdAt: game.created_at,
    isOffline: game.is_offline === 1 || undefined,
    drawVersion: game.draw_version,
    serverSeed: game.server_seed,
    clientSeed: readJson(game, 'client_seed'),
    patterns: readJson(game, 'patterns'),
    cards: cards.map(cardToWire),
    unsoldCards: unsoldCards.map(cardToWire),
  };
}
