/** Always with santim, so that a column of amounts lines up. */
export function moneyText(birr: number): string {
  return birr.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

export function countText(count: number): string {
  return count.toLocaleString('en-US');
}

/** For a field that a backend may leave out. */
export function ifKnown<Value>(
  value: Value | undefined,
  format: (value: Value) => string,
): string | undefined {
  return value === undefined ? undefined : format(value);
}

export function countIfKnown(count: number | undefined): string | undefined {
  return ifKnown(count, countText);
}
