import { BALL_COUNT, cardFromWire, LETTERS, MAX_CARD_NUMBER, MAX_DECK_SIZE, SIDE } from '../cards';
import { CELL_COUNT, CENTRE_CELL, type Card, type WireCard } from '../cards';
import { canPlayPatterns, GAME_KINDS, KINDS } from '../games/kinds';
import { isWithinLimits, MAX_BOARDS, MAX_CHOSEN_PATTERNS } from '../patterns';
import type { DrawTerms } from './encoding';

/** What a proof says: the terms, and the draw that is meant to follow from them. */
export interface Proof extends DrawTerms {
  readonly seedHash: string;
  readonly calledNumbers: readonly string[];
  readonly houseCards: readonly number[];
  readonly winningCalls: number;
  readonly winningCard: number;
  readonly houseWin: boolean;
}

type Test = (value: unknown) => boolean;

const MAX_TEXT_LENGTH = 200;

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  Object(value) as Record<string, unknown>;

const isText: Test = (value) => typeof value === 'string' && value.length <= MAX_TEXT_LENGTH;
const isHash: Test = (value) => typeof value === 'string' && /^[\da-f]{64}$/i.test(value);
const upTo =
  (most: number, least = 1): Test =>
  (value) =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const listOf =
  (isItem: Test, least: number, most: number): Test =>
  (value) =>
    Array.isArray(value) && upTo(most, least)(value.length) && value.every(isItem);

/** Strict, since the encoding keeps one byte of a cell: 261 would pass for 5. */
const isCard: Test = (value) => {
  const { paletteNumber, numbers } = fieldsOf(value);
  const columns = LETTERS.map((letter) => fieldsOf(numbers)[letter]);
  const isCell = (cell: unknown, place: number): boolean =>
    place === CENTRE_CELL ? cell === 'FREE' : upTo(BALL_COUNT)(cell);
  return (
    upTo(MAX_CARD_NUMBER, 0)(paletteNumber) &&
    columns.every(listOf(() => true, SIDE, SIDE)) &&
    columns.flat().every(isCell)
  );
};

const isPattern: Test = (value) => {
  const { name, boards, needed } = fieldsOf(value);
  return (
    isText(name) &&
    listOf(upTo(2 ** CELL_COUNT - 1), 1, MAX_BOARDS)(boards) &&
    upTo((boards as unknown[]).length)(needed)
  );
};

const FIELDS = {
  seedHash: isHash,
  serverSeed: isHash,
  clientSeed: isText,
  gameType: (value) => GAME_KINDS.some((kind) => kind === value),
  patterns: listOf(isPattern, 1, MAX_CHOSEN_PATTERNS),
  cards: listOf(isCard, 1, MAX_DECK_SIZE),
  unsoldCards: listOf(isCard, 0, MAX_DECK_SIZE),
  calledNumbers: listOf(isText, BALL_COUNT, BALL_COUNT),
  houseCards: listOf(upTo(MAX_CARD_NUMBER, 0), 0, MAX_DECK_SIZE),
  winningCalls: Number.isInteger,
  winningCard: Number.isInteger,
  houseWin: (value) => typeof value === 'boolean',
} satisfies Record<string, Test>;

export type ProofField = keyof typeof FIELDS | 'drawVersion';

const areDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;
const numbersOf = (cards: readonly Card[]): number[] => cards.map(({ number }) => number);

/** Terms that are well formed, but with which no game can have been played. */
function impossibleField({ kind, patterns, cards, unsoldCards }: Proof): ProofField | undefined {
  if (!isWithinLimits(patterns) || !areDistinct(patterns.map(({ name }) => name)))
    return 'patterns';
  if (!areDistinct(numbersOf(cards))) return 'cards';
  if (!areDistinct(numbersOf([...cards, ...unsoldCards]))) return 'unsoldCards';
  if (KINDS[kind].hasHouseCards ? unsoldCards.length < cards.length : unsoldCards.length > 0) {
    return 'gameType';
  }
  return canPlayPatterns(kind, patterns) ? undefined : 'gameType';
}

/** Reads an answer of the proof route that nobody vouches for, or names the field at fault. */
export function readProof(answer: Record<string, unknown>): Proof | ProofField {
  const [field] = Object.entries(FIELDS).find(([name, isSound]) => !isSound(answer[name])) ?? [];
  if (field) return field as ProofField;
  const proof = {
    ...answer,
    kind: answer.gameType,
    seedHash: (answer.seedHash as string).toLowerCase(),
    cards: (answer.cards as WireCard[]).map(cardFromWire),
    unsoldCards: (answer.unsoldCards as WireCard[]).map(cardFromWire),
  } as unknown as Proof;
  return impossibleField(proof) ?? proof;
}
