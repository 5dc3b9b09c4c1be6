import { shortened, type SkippedText } from './draft';
import { couldBeFace, tidy } from './spelling';

const FENCE = /^\s*(`{3,}|~{3,})[\w+#-]*\s*$/;

/** A fence that a chat has left on the line of the code: at its start, or at its end. */
const FENCE_BESIDE_CODE = /^(\s*```[a-z]*)(?=\s*[[{])|([\]};]\s*)```\s*$/gim;

/**
 * What is inside the fences of Markdown, each line in its place. The words around them are skipped,
 * unless there are cards among them too.
 */
export function unfenced(text: string): { text: string; skipped: SkippedText[] } {
  if (!/```|~~~/.test(text)) return { text, skipped: [] };
  const lines = text.split('\n').map((line) => line.replace(FENCE_BESIDE_CODE, '$2'));
  const outside: SkippedText[] = [];
  let isInside = false;
  for (const [index, line] of lines.entries()) {
    if (FENCE.test(line)) {
      isInside = !isInside;
      lines[index] = '';
    } else if (!isInside && line.trim() !== '') {
      outside.push({ line: index + 1, text: line });
    }
  }
  const skipped = couldBeFace(outside.map((each) => each.text)) ? [] : outside;
  for (const { line } of skipped) lines[line - 1] = '';
  return {
    text: lines.join('\n'),
    skipped: skipped.map((each) => ({ ...each, text: shortened(tidy(each.text), 60) })),
  };
}
