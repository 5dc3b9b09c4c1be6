import type { Card } from '@bingo-hall/shared/cards';
import type { ServerGame } from '../api/games';
import { findCards } from '../hall/deck';
import { randomKey } from '../platform/random-key';
import { hallKey } from '../session/session';
import type { StoredGame } from '../storage/records';

/** Adds the faces of the cards, so that claims can be judged without the server. */
export async function toStoredGame(
  { terms, cards, houseCards, deckId }: ServerGame,
  deck: readonly Card[],
  deviceId = randomKey(),
): Promise<StoredGame> {
  return {
    ...terms,
    hallKey: hallKey.value,
    cards: await findCards(deck, cards, deckId),
    houseCards: await findCards(deck, houseCards, deckId),
    deviceId,
  };
}
