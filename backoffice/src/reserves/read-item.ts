/** What can be told of an item that the server refused. */
export interface ItemFacts {
  readonly at?: string;
  readonly kind?: string;
  readonly cards: number[];
  readonly bets: number[];
  /** The cash of a movement, an opening or a close. */
  readonly amount?: number;
}

function fieldsOf(json: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(json) as object) };
  } catch {
    // The server cuts a very long item short.
    return {};
  }
}

const numbersIn = (value: unknown): number[] =>
  [value].flat().filter((each) => typeof each === 'number');

/** It may have been refused for being malformed, so any field can hold anything. */
export function readItem(json: string): ItemFacts {
  const item = fieldsOf(json);
  const at = item.startedAt ?? item.at;
  const isInstant =
    typeof at === 'string' && /^[12]\d{3}-\d\d-\d\dT/.test(at) && !isNaN(Date.parse(at));
  return {
    at: isInstant ? at : undefined,
    kind: typeof item.gameType === 'string' ? item.gameType : undefined,
    cards: numbersIn(item.cardPaletteNumbers),
    bets: numbersIn(item.bettingAmount),
    amount: numbersIn(item.amount ?? item.countedCash ?? item.openingCash)[0],
  };
}
