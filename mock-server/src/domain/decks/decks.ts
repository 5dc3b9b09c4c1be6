import { BUILT_IN_DECK_ID, builtInDeck, byCardNumber, type Card } from '@bingo-hall/shared/cards';
import { LruMap } from 'toad-cache';
import type { Db, Trx } from '../../db/tables';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { countStorage } from '../halls/storage';

/** The largest deck takes about 300 kB here. */
const MAX_CACHED_DECKS = 100;

/** An id follows from the cards, so it means the same in any database. */
const cache = new LruMap<readonly Card[]>(MAX_CACHED_DECKS);

async function readDeck(db: Db, deckId: string): Promise<Card[]> {
  const { cards } = await db
    .selectFrom('decks')
    .select('cards')
    .where('id', '=', deckId)
    .executeTakeFirstOrThrow();
  return JSON.parse(cards) as Card[];
}

/** A stored deck is never changed, which is how a game keeps the faces it was played with. */
export async function getDeck(db: Db, deckId: string): Promise<Card[]> {
  const deck = cache.get(deckId) ?? (await readDeck(db, deckId));
  cache.set(deckId, deck);
  return [...deck];
}

/** Gives the deck's id. The same cards, in any order, are the same deck. */
export async function storeDeck(trx: Trx, hallId: string, deck: readonly Card[]): Promise<string> {
  const cards = JSON.stringify(deck.toSorted(byCardNumber));
  if (cards === JSON.stringify(builtInDeck())) return BUILT_IN_DECK_ID;
  const id = sha256Hex(cards);
  const isNew = await trx
    .insertInto('decks')
    .values({ id, cards })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (isNew) await countStorage(trx, hallId, cards.length);
  return id;
}
