import type { Part } from './draft';
import { cardNumberOf, tidy } from './spelling';

export interface Comment {
  readonly text: string;
  readonly line: number;
}

/** `Card 7` from `// Card 7 (red)`, and nothing from `// Cards 1 to 50`. */
function labelIn({ text, line }: Comment): Comment | [] {
  const [, label = ''] = /^(\D*\d+)\D*$/.exec(tidy(text.replace(/[^\p{L}\p{N}#]/gu, ' '))) ?? [];
  return cardNumberOf(label) === undefined ? [] : { text: label, line };
}

/** Whether each card has one label, and all stand before their cards or all after them. */
function areInStep(labels: readonly Comment[], lines: readonly number[]): boolean {
  const standFrom = (offset: number): boolean =>
    labels.every(
      ({ line }, at) =>
        line >= (lines[at + offset] ?? 0) && line <= (lines[at + offset + 1] ?? Infinity),
    );
  return labels.length === lines.length && (standFrom(-1) || standFrom(0));
}

/** The numbers of the cards that begin on these lines, or none. */
function numbersAt(lines: readonly number[], labels: readonly Comment[]): string[] {
  const worded = labels.filter(({ text }) => /^\D/.test(text));
  const inStep = [worded, labels].find((each) => areInStep(each, lines));
  if (inStep) return inStep.map(({ text }) => text);
  // Where a few labels are missing, those cards are shown as faults and the rest keep their numbers.
  const above = lines.map(
    (last, at) => worded.findLast(({ line }) => line > (lines[at - 1] ?? 0) && line <= last)?.text,
  );
  const areMost = above.filter(Boolean).length * 2 > lines.length;
  return above[0] && areMost ? above.map((text = '') => text) : [];
}

/** Grids with no number may each have a comment such as `// Card 7`. */
export function numberedByComments(parts: readonly Part[], comments: readonly Comment[]): Part[] {
  const cards = parts.flatMap((part) => part.cards);
  if (cards.some(({ number }) => number)) return [...parts];
  const lines = cards.map(({ source }) => source?.line ?? 0);
  const numbers = numbersAt(lines, comments.flatMap(labelIn));
  return parts.map((part) => ({
    ...part,
    cards: part.cards.map((card) => ({ ...card, number: numbers.shift() ?? '' })),
  }));
}
