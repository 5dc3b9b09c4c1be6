import type { Card } from '@bingo-hall/shared/cards';
import type { Db } from '../db/tables';

export const BUILT_IN_DECK_ID = 'built-in';

/** A stored deck is never changed, which is how a game keeps the faces it was played with. */
export async function getDeck(db: Db, deckId: string): Promise<Card[]> {
  const { cards } = await db
    .selectFrom('decks')
    .select('cards')
    .where('id', '=', deckId)
    .executeTakeFirstOrThrow();
  return JSON.parse(cards) as Card[];
}

export function splitDeck(
  deck: readonly Card[],
  soldNumbers: readonly number[],
): { sold: Card[]; unsold: Card[] } {
  const sold = new Set(soldNumbers);
  return {
    sold: deck.filter(({ number }) => sold.has(number)),
    unsold: deck.filter(({ number }) => !sold.has(number)),
  };
}
