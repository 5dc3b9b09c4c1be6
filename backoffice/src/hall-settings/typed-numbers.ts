import { parseTypedBirr } from '@bingo-hall/shared/money';

/** A comma before three digits may part two numbers, or the thousands of one. */
const UNCLEAR = /\b\d{1,3},0\d\d\b/;

/**
 * Reads a list as people type it: `10, 20 30`, `10፣ 20 ብር` or `4s; 5s`. Where it cannot, it gives
 * the piece that is at fault.
 */
export function parseTypedNumbers(typed: string): { numbers: number[] } | { unread: string } {
  const text = typed.normalize('NFKC');
  const unclear = UNCLEAR.exec(text)?.[0];
  if (unclear) return { unread: unclear };
  const pieces = text
    .replace(/birr|br|etb|ብር|seconds?|secs?|s\b|ሰከንድ|\band\b|እና/gi, ' ')
    .split(/[\s,;፣፤/]+/)
    .filter(Boolean);
  const unread = pieces.find((piece) => parseTypedBirr(piece) === undefined);
  return unread ? { unread } : { numbers: [...new Set(pieces.map(Number))] };
}
