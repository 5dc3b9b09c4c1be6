import { isGroup, isMark, isWord, type Item } from './tokens';

/** More pieces than any type has. It bounds the search for a `>`. */
const LONGEST_TYPE = 40;

/** Where type arguments such as `<Map<String, dynamic>>` end, if they begin at `start`. */
function endOfTypeArguments(items: readonly Item[], start: number): number | undefined {
  if (!isMark(items[start], '<')) return undefined;
  let depth = 0;
  for (const [offset, item] of items.slice(start, start + LONGEST_TYPE).entries()) {
    if (isMark(item, '<')) depth++;
    else if (isMark(item, '>', '>>', '>>>')) depth -= item.text.length;
    else if (isMark(item, '=', ';', '&&', '||')) return undefined;
    if (depth <= 0) return start + offset;
  }
  return undefined;
}

/** Where a cast such as `as const` or `satisfies Card[]` ends, if it begins at `start`. */
function endOfCast(items: readonly Item[], start: number): number | undefined {
  const type = items[start + 1];
  const isType = type?.kind === 'word' || isGroup(type, '(');
  if (!isWord(items[start], 'as', 'satisfies') || !isType) return undefined;
  let end = start + 1;
  if (isWord(items[end], 'readonly')) end++;
  end = endOfTypeArguments(items, end + 1) ?? end;
  while (isGroup(items[end + 1], '[') && items[end + 1]?.line === items[end]?.line) end++;
  return end;
}

/**
 * Leaves out what a language adds around its data: types, `const`, `new`, and the name of whatever
 * is called. `const Card<int>(id: 7)` becomes `(id: 7)`.
 */
export function plainItems(items: readonly Item[]): Item[] {
  const kept: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    const last = kept.at(-1);
    const end = endOfTypeArguments(items, at) ?? endOfCast(items, at);
    if (end !== undefined || !item) {
      at = end ?? at;
    } else if (item.kind === 'word' && isMark(last, '.', '?.') && kept.at(-2)?.kind === 'word') {
      // Of `Cell.free`, only the last name says anything.
      kept.splice(-2, 2, item);
    } else if (item.kind === 'number' && isMark(last, '-')) {
      kept.splice(-1, 1, { ...item, text: `-${item.text}` });
    } else {
      const isCall = isGroup(item, '(') && last?.kind === 'word' && !isWord(last, 'return');
      const isAfterKeyword = isWord(last, 'const', 'new') && !isMark(item, ':');
      if (isCall || isAfterKeyword) kept.pop();
      kept.push(item);
    }
  }
  return kept;
}
