/** The refusals that an owner can meet over the hall's own patterns and voices. */
export const OWN_PLAY_REFUSALS = {} satisfies Record<string, (...args: never[]) => string>;
