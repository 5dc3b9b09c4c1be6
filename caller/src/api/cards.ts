import type { WireCard } from '@bingo-hall/shared/cards';
import { api } from '../session/session';
import type { StoredDeck } from '../storage/records';
import { fetchSetup } from './setup';

/** Undefined when the deck is still the one with the id `have`. The base API gives a deck no id. */
export async function fetchCurrentDeck(have?: string): Promise<StoredDeck | undefined> {
  if (!(await api().supports('own-decks'))) return api().call('getCards');
  if (have && have === (await fetchSetup())?.deckId) return undefined;
  const { deckId, cards } = await api().call('currentDeck', { query: { have } });
  return cards && { deckId, cards };
}

export function fetchDeck(deckId: string): Promise<StoredDeck> {
  return api().call('getDeck', { params: { deckId } });
}

export function fetchCard(number: number): Promise<WireCard> {
  return api().call('getCard', { params: { paletteNumber: String(number) } });
}
