import { cardToWire, type Card } from '@bingo-hall/shared/cards';
import { generateCards } from '@bingo-hall/shared/decks';
import { seededRandom } from '@bingo-hall/shared/draw';
import type { Page } from '@playwright/test';
import type { CallerPage } from './caller-page';
import { openOffice, passGate } from './office-page';

/** The same numbers and seed always give the same faces. */
export function deckOf(numbers: readonly number[], seed = 1): Card[] {
  return generateCards(numbers, seededRandom(Uint8Array.of(seed)));
}

/** The most that a deck may ask of a screen: 1,000 cards with gaps, up to five digits. */
export function largestDeck(): Card[] {
  return deckOf(Array.from({ length: 1000 }, (_, index) => index * 100 + 99));
}

export async function giveDeck(caller: CallerPage, deck: readonly Card[]) {
  const { api } = caller.hall;
  const { deckId: replaces } = await api.call('currentDeck', { query: {} });
  const token = await caller.gateToken('settings');
  await api.call('saveDeck', { token, body: { replaces, cards: deck.map(cardToWire) } });
}

export function typedLines(deck: readonly Card[]): string {
  return deck.map(({ number, face }) => `${number}: ${face.join()}`).join('\r\n');
}

export async function openDeckSettings(caller: CallerPage) {
  await openOffice(caller.page, caller.hall, '/reports/settings?tab=cards');
  await passGate(caller.page);
}

export async function importFile(page: Page, content: string | Buffer) {
  await page.getByRole('button', { name: 'Import cards' }).click();
  const file = { name: 'cards', mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.locator('[type=file]').setInputFiles(file);
}
