import { cardToWire, type Card } from '@bingo-hall/shared/cards';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Actor } from '../auth/tokens';
import type { Db } from '../db/tables';
import type { Routes } from '../http/call';
import { Refused } from '../http/refused';
import { getHall } from '../operators/halls';
import { BUILT_IN_DECK_ID, getDeck } from './decks';

async function deckOf(db: Db, actor: Actor | undefined): Promise<Card[]> {
  return getDeck(db, actor ? (await getHall(db, actor.id)).deck_id : BUILT_IN_DECK_ID);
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
} satisfies Partial<Routes>;
