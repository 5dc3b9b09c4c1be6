/** The refusals of a reserve. The caller loads them only on a device that has one. */
export const RESERVE_REFUSALS = {
  reserveNotFound: () => 'This hall has no such reserve.',
  wrongReserveSecret: () =>
    'Only the laptop that holds this reserve can do that. If it is lost, ask the reseller to settle the reserve.',
  reserveElsewhere: () =>
    'Another laptop holds the reserve. Return it there, or ask the reseller to settle it.',
  reserveOverCap: (cap: number) =>
    cap > 0
      ? `The reseller allows a reserve of at most ${cap.toLocaleString('en-US')} Birr.`
      : 'The reseller has switched reserves off for this hall.',
  reserveClosed: () => 'This reserve has been returned or settled already.',
  reserveSpent: () =>
    'The reserve does not cover this game. Sell fewer cards or lower the bet, or connect the laptop to refill it.',
  noJackpotOffline: () => 'A jackpot game cannot be played without the server.',
  gamesMissing: (last: number) =>
    `The last game received has sequence ${last}. Send those after it first.`,
  placeTaken: (sequence: number) =>
    `Another game has sequence ${sequence}. This one has been kept for the reseller to see.`,
  idTaken: () => 'Another record has this id.',
} satisfies Record<string, (...args: never[]) => string>;
