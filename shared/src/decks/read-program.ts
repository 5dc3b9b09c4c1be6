import { refusal } from '../refusals';
import { isCardLike, shortened, type FileContents, type Part } from './draft';
import { DeckFileError } from './file-error';
import { findLiterals } from './find-literals';
import type { Literal } from './literal';
import { programTokens } from './program-tokens';
import { isOneCard, readLiteral } from './read-literal';
import { cardNumberOf, tidy } from './spelling';
import { grouped } from './tokens';

/** A chat or a word processor curls every quote, and may add marks that cannot be seen. */
function asTyped(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[“”]/g, text.includes('"') ? '$&' : '"')
    .replace(/[‘’]/g, text.includes("'") ? '$&' : "'");
}

/** A card that stands alone takes its number from its name, as in `card7` or `grid_7`. */
function looseCards(literals: readonly Literal[]): Literal {
  const items = literals.map((literal) => ({
    ...literal,
    key: /\d{1,9}$/.exec(literal.key)?.[0] ?? '',
  }));
  return { kind: 'list', key: '', line: 1, text: '', items };
}

/** Grids with no number may each stand under a comment such as `// Card 7`. */
function numberedByComments(parts: readonly Part[], comments: readonly string[]): Part[] {
  const numbers = comments
    .map((comment) => tidy(comment.replace(/[^\p{L}\p{N}#]/gu, ' ')))
    .filter((text) => /^\D/.test(text) && cardNumberOf(text) !== undefined);
  const cards = parts.flatMap((part) => part.cards);
  if (numbers.length !== cards.length || cards.some(({ number }) => number)) return [...parts];
  return parts.map((part) => ({
    ...part,
    cards: part.cards.map((card) => ({ ...card, number: numbers.shift() ?? '' })),
  }));
}

/** JSON, or source code of its family, whole or in part. */
export function readProgram(text: string): FileContents {
  const comments: string[] = [];
  const tokens = programTokens(asTyped(text), { onComment: (comment) => comments.push(comment) });
  const { literals, skipped } = findLiterals(grouped(tokens));
  const single = new Set(literals.filter(isOneCard));
  const lists = literals.filter((literal) => !single.has(literal));
  const all = [...lists, ...(single.size > 0 ? [looseCards([...single])] : [])];
  if (all.length === 0 && text.includes('=')) throw new DeckFileError(refusal('noCardsInProgram'));

  const parts: Part[] = [];
  for (const list of all) {
    const contents = readLiteral(list);
    const cards = contents.parts.flatMap((part) => part.cards);
    // Beside its cards a program has other numbers, such as the 75 balls of its board.
    if (all.length > 1 && !cards.some(isCardLike)) {
      const first = list.key ? list : ([...single][0] ?? list);
      skipped.push({ line: first.line, text: shortened(first.key || '[…]') });
    } else {
      parts.push(...contents.parts.map((part) => ({ ...part, isApart: all.length > 1 })));
      skipped.push(...contents.skipped);
    }
  }
  return { parts: numberedByComments(parts, comments), skipped };
}
