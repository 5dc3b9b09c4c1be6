import { BUILT_IN_DECK_ID, cardToWire, type Card } from '@bingo-hall/shared/cards';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Db } from '../../db/tables';
import type { Routes } from '../../domain/context/context';
import { getDeck } from '../../domain/decks/decks';
import { hasPlayedWithDeck } from '../../domain/games/queries';
import { getHall } from '../../domain/halls/halls';
import { Refused } from '../../plumbing/http/refused';
import { saveDeck } from './save-deck';

async function deckOf(db: Db, hallId: string | undefined): Promise<Card[]> {
  return getDeck(db, hallId ? (await getHall(db, hallId)).deck_id : BUILT_IN_DECK_ID);
}

/** A hall may read its present deck, and any that it has played with. */
async function mayRead(db: Db, hallId: string, deckId: string): Promise<boolean> {
  if ((await getHall(db, hallId)).deck_id === deckId) return true;
  return hasPlayedWithDeck(db, hallId, deckId);
}

export const cardRoutes = {
  async getCards({ db, hallId }) {
    return (await deckOf(db, hallId)).map(cardToWire);
  },

  async getCard({ db, hallId, params }) {
    const card = (await deckOf(db, hallId)).find(({ number }) => number === params.paletteNumber);
    if (!card) throw new Refused(refusal('cardNotFound'), 404);
    return cardToWire(card);
  },

  async currentDeck({ db, hallId, query }) {
    const { deck_id: deckId } = await getHall(db, hallId);
    if (query.have === deckId) return { deckId };
    return { deckId, cards: (await getDeck(db, deckId)).map(cardToWire) };
  },

  async getDeck({ db, hallId, params: { deckId } }) {
    if (!(await mayRead(db, hallId, deckId))) throw new Refused(refusal('deckNotFound'), 404);
    return { deckId, cards: (await getDeck(db, deckId)).map(cardToWire) };
  },

  saveDeck,
} satisfies Partial<Routes>;
