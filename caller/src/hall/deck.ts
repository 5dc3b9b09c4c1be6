import { byCardNumber, cardFromWire, type Card } from '@bingo-hall/shared/cards';
import { hasStatus, NetworkError } from '@bingo-hall/shared/client';
import { fetchCard, fetchCurrentDeck, fetchDeck } from '../api/cards';
import { t } from '../i18n/text';
import { hallKey } from '../session/session';
import { tryDatabase } from '../storage/database';
import type { StoredDeck } from '../storage/records';

interface Deck {
  readonly deckId?: string;
  readonly cards: Card[];
}

/** An id always means the same cards, so an unchanged deck stays one array and redraws nothing. */
let lastRead: Deck | undefined;

function readDeck(given: StoredDeck): Deck {
  const { deckId, cards } = Array.isArray(given) ? { deckId: undefined, cards: given } : given;
  if (deckId && deckId === lastRead?.deckId) return lastRead;
  return (lastRead = { deckId, cards: cards.map(cardFromWire).sort(byCardNumber) });
}

function storedDeck(hall: string): Promise<Deck | undefined> {
  return tryDatabase(async (db) => {
    const stored = await db.get('decks', hall);
    return stored && readDeck(stored);
  });
}

export async function cachedDeck(): Promise<Card[] | undefined> {
  return (await storedDeck(hallKey.value))?.cards;
}

/** The server's deck or, when it cannot be asked, the last one that it gave. */
export async function loadDeck(): Promise<Card[]> {
  const hall = hallKey.value;
  const stored = await storedDeck(hall);
  try {
    const fetched = await fetchCurrentDeck(stored?.deckId);
    if (!fetched) return stored?.cards ?? [];
    void tryDatabase((db) => db.put('decks', fetched, hall));
    return readDeck(fetched).cards;
  } catch (error) {
    if (!stored || hasStatus(error, 401)) throw error;
    return stored.cards;
  }
}

async function deckWithId(deckId: string): Promise<Card[]> {
  if (deckId === lastRead?.deckId) return lastRead.cards;
  return readDeck(await fetchDeck(deckId)).cards;
}

/** The faces of a game: from the deck that the server names, whatever the hall's deck is by now. */
export async function findCards(
  shown: readonly Card[],
  numbers: readonly number[],
  deckId?: string,
): Promise<Card[]> {
  const deck = deckId ? await deckWithId(deckId) : shown;
  const byNumber = new Map(deck.map((card) => [card.number, card]));
  return Promise.all(numbers.map(async (number) => byNumber.get(number) ?? loadCard(number)));
}

async function loadCard(number: number): Promise<Card> {
  try {
    return cardFromWire(await fetchCard(number));
  } catch (cause) {
    if (hasStatus(cause, 401, 404)) throw cause;
    const { cardFromServer, cardDetails } = t().loadFailures;
    throw new Error(cause instanceof NetworkError ? cardFromServer : cardDetails, { cause });
  }
}
