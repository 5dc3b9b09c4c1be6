/** Always with santim, so that a column of amounts lines up. */
export function moneyText(birr: number): string {
  return birr.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

export function countText(count: number): string {
  return count.toLocaleString('en-US');
}

export function ifKnown(
  figure: number | undefined,
  format: (figure: number) => string,
): string | undefined {
  return figure === undefined ? undefined : format(figure);
}
