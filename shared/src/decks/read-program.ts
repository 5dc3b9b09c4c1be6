import { refusal } from '../refusals';
import { numberedByComments, type Comment } from './comment-numbers';
import { isCardLike, shortened, type FileContents, type Part } from './draft';
import { DeckFileError } from './file-error';
import { findLiterals } from './find-literals';
import type { Literal } from './literal';
import { programTokens } from './program-tokens';
import { isOneCard, readLiteral } from './read-literal';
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

/** JSON, or source code of its family, whole or in part. */
export function readProgram(text: string): FileContents {
  const comments: Comment[] = [];
  const tokens = programTokens(asTyped(text), {
    onComment: (words, line) => comments.push({ text: words, line }),
  });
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
