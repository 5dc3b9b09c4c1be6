const UNIT = /\s*(birr|br\.?|etb|ብር)\s*/i;
const PLAIN_OR_GROUPED = /^(\d+|\d{1,3}([, ]\d{3})+)(\.\d{1,2})?$/;

/**
 * Reads an amount of Birr as people type it: ` 20`, `1,000`, `20.00`, `50 ብር`.
 * `1,5` and `1.000` could each mean two things, so they are not read.
 */
export function parseTypedBirr(typed: string): number | undefined {
  const text = typed.normalize('NFKC').replace(UNIT, ' ').trim();
  return PLAIN_OR_GROUPED.test(text) ? Number(text.replace(/[, ]/g, '')) : undefined;
}
