/** The refusals that an owner can meet over cards. */
export const DECK_REFUSALS = {} satisfies Record<string, (...args: never[]) => string>;
