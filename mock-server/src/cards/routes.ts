import { BUILT_IN_DECK_ID, cardToWire, type Card } from '@bingo-hall/shared/cards';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Actor } from '../auth/tokens';
import type { Db } from '../db/tables';
import type { Routes } from '../http/call';
import { Refused } from '../http/refused';
import { getHall } from '../operators/halls';
import { getDeck } from './decks';
import { saveDeck } from './save-deck';

async function deckOf(db: Db, actor: Actor | undefined): Promise<Card[]> {
  return getDeck(db, actor ? (await getHall(db, actor.id)).deck_id : BUILT_IN_DECK_ID);
}

/** A hall may read its present deck, and any that it has played with. */
async function mayRead(db: Db, hallId: string, deckId: string): Promise<boolean> {
  if ((await getHall(db, hallId)).deck_id === deckId) return true;
  const game = await db
    .selectFrom('games')
    .select('id')
    .where('hall_id', '=', hallId)
    .where('deck_id', '=', deckId)
    .limit(1)
    .executeTakeFirst();
  return game !== undefined;
}

export const cardRoutes = {
  async getCards({ db, actor }) {
    return (await deckOf(db, actor)).map(cardToWire);
  },

  async getCard({ db, actor, params }) {
    const card = (await deckOf(db, actor)).find(({ number }) => number === params.paletteNumber);
    if (!card) throw new Refused(refusal('cardNotFound'), 404);
    return cardToWire(card);
  },

  async currentDeck({ db, actor, query }) {
    const { deck_id: deckId } = await getHall(db, actor.id);
    if (query.have === deckId) return { deckId };
    return { deckId, cards: (await getDeck(db, deckId)).map(cardToWire) };
  },

  async getDeck({ db, actor, params: { deckId } }) {
    if (!(await mayRead(db, actor.id, deckId))) throw new Refused(refusal('deckNotFound'), 404);
    return { deckId, cards: (await getDeck(db, deckId)).map(cardToWire) };
  },

  saveDeck,
} satisfies Partial<Routes>;
