import { MAX_CARD_NUMBER } from './card';

export type CardList =
  | { readonly cards: number[] }
  | { readonly fault: 'unreadable' | 'reversed' | 'notInDeck'; readonly part: string };

/**
 * Reads card numbers as a cashier types them: `1-20, 25 31`. A range takes the deck's cards
 * between its ends, so gaps in the numbering do no harm; each end must be a card.
 */
export function parseCardList(typed: string, deckNumbers: ReadonlySet<number>): CardList {
  const parts = typed
    .normalize('NFKC')
    .replace(/\s*[-‐-―−]\s*/g, '-')
    .split(/[\s,;፣፤፡]+/)
    .filter(Boolean);

  const cards = new Set<number>();
  for (const part of parts) {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const first = Number(from);
    const last = Number(to);
    if (!(last <= MAX_CARD_NUMBER)) return { fault: 'unreadable', part };
    if (first > last) return { fault: 'reversed', part };
    const stranger = [first, last].find((end) => !deckNumbers.has(end));
    if (stranger !== undefined) return { fault: 'notInDeck', part: String(stranger) };
    for (const card of deckNumbers) if (card >= first && card <= last) cards.add(card);
  }
  return { cards: [...cards] };
}
