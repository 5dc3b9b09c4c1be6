import { refusal } from '../refusals';
import { shortened, type DraftCard, type Part, type Source } from './draft';
import { DeckFileError } from './file-error';
import { cardNumberOf } from './spelling';

/** The place of a deck among those of its file, from 1, or all of them as one. */
export type DeckChoice = number | 'all';

export interface DeckSummary {
  /** Of its constant, key, table or sheet. It may be empty. */
  readonly name: string;
  readonly count: number;
  readonly source?: Source;
}

/** The file can be read once its owner has chosen among these. */
export class SeveralDecksError extends DeckFileError {
  readonly decks: readonly DeckSummary[];

  constructor(decks: readonly DeckSummary[]) {
    super(refusal('severalDecks', decks.length));
    this.decks = decks;
  }
}

/** One number given twice is a mistake. Where the first two both come again, another deck begins. */
function splitAtRestarts(part: Part): Part[] {
  const numbers = part.cards.map(({ number }) => cardNumberOf(number));
  const [first, second] = numbers;
  if (first === undefined || second === undefined || first === second) return [part];
  const starts = [...numbers.keys()].filter(
    (at) => numbers[at] === first && numbers[at + 1] === second,
  );
  return starts.map((start, at) => ({ ...part, cards: part.cards.slice(start, starts[at + 1]) }));
}

/** Sheets or keys make one deck if their numbers say so: each card has one, which no other part has. */
function areOneDeck(parts: readonly Part[]): boolean {
  const numbers = parts.flatMap(({ cards }) => [
    ...new Set(cards.map(({ number }) => cardNumberOf(number) ?? number)),
  ]);
  const isNumbered = ({ cards }: Part): boolean => cards.some(({ number }) => number !== '');
  return (
    parts.every((part) => !part.isApart && isNumbered(part)) &&
    new Set(numbers).size === numbers.length
  );
}

export function chooseDeck(given: readonly Part[], choice?: DeckChoice): DraftCard[] {
  const parts = given.filter(({ cards }) => cards.length > 0).flatMap(splitAtRestarts);
  if (choice === 'all' || parts.length < 2 || areOneDeck(parts)) {
    return parts.flatMap(({ cards }) => cards);
  }
  const chosen = choice === undefined ? undefined : parts[choice - 1];
  if (chosen) return chosen.cards;
  throw new SeveralDecksError(
    parts.map(({ name, cards }) => ({
      name: shortened(name),
      count: cards.length,
      source: cards[0]?.source,
    })),
  );
}
