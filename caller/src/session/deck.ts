import { byCardNumber, cardFromWire, type Card, type WireCard } from '@bingo-hall/shared/cards';
import { hasStatus, NetworkError } from '@bingo-hall/shared/client';
import { t } from '../i18n/text';
import { inCache } from '../storage/database';
import { api, hallKey } from './session';

function readDeck(cards: readonly WireCard[]): Card[] {
  return cards.map(cardFromWire).sort(byCardNumber);
}

export function cachedDeck(): Promise<Card[] | undefined> {
  return inCache(async (db) => {
    const cards = await db.get('decks', hallKey.value);
    return cards && readDeck(cards);
  });
}

/** The server's deck or, when it cannot be asked, the last one that it gave. */
export async function loadDeck(): Promise<Card[]> {
  const hall = hallKey.value;
  try {
    const cards = await api().call('getCards');
    void inCache((db) => db.put('decks', cards, hall));
    return readDeck(cards);
  } catch (error) {
    const cached = hasStatus(error, 401) ? undefined : await cachedDeck();
    if (!cached) throw error;
    return cached;
  }
}

/** Asks the server for any card that the deck lacks. */
export function findCards(
  deck: readonly Card[],
  numbers: readonly number[],
  _deckId?: string,
): Promise<Card[]> {
  return Promise.all(
    numbers.map(async (number) => deck.find((card) => card.number === number) ?? fetchCard(number)),
  );
}

async function fetchCard(number: number): Promise<Card> {
  try {
    return cardFromWire(await api().call('getCard', { params: { paletteNumber: String(number) } }));
  } catch (cause) {
    if (hasStatus(cause, 401, 404)) throw cause;
    const { cardFromServer, cardDetails } = t().failures;
    throw new Error(cause instanceof NetworkError ? cardFromServer : cardDetails, { cause });
  }
}
