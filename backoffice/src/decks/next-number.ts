import { cardNumberOf, type DraftCard } from '@bingo-hall/shared/decks';

export function nextNumberAfter(cards: readonly DraftCard[]): number {
  return Math.max(0, ...cards.map(({ number }) => cardNumberOf(number) ?? 0)) + 1;
}
