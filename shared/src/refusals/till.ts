/** The refusals of cashiers and shifts. The caller loads them only with its till. */
export const TILL_REFUSALS = {
  wrongPin: (triesLeft: number): string =>
    triesLeft > 0
      ? `The PIN is wrong. ${triesLeft} more ${triesLeft === 1 ? 'try' : 'tries'} before it is locked.`
      : 'The PIN is wrong, and is now locked. The owner can unlock it.',
  pinLocked: (minutes: number) =>
    `This cashier is locked for ${minutes} min after five wrong PINs. The owner can unlock it.`,
  cashierNotFound: () => 'This hall has no such cashier.',
  cashierSwitchedOff: () => 'The owner has switched this cashier off.',
  cashierSignedOut: () => 'This cashier has been signed out. Pick a name and type the PIN.',
  cashierNeeded: () => 'In this hall a cashier must sign in first.',
  shiftNeeded: () => 'In this hall a shift must be opened first.',
  takingsHidden: () => "In this hall the takings are shown only with the owner's passcode.",

  shiftNotFound: () => 'This hall has no such shift.',
  shiftIsOpen: (number: number) => `Shift ${number} is still open. Close it at the till first.`,
  shiftIsClosed: (number: number) => `Shift ${number} has been closed already.`,
  winnerNotSettled: (games: string) =>
    `Game ${games} has a winner and is still open. End it before the shift is closed.`,
  countNeeded: () => 'Count the cash. Only the owner can close a shift without a count.',

  movementNotFound: () => 'This shift has no such movement.',
  movementNotReversible: () => 'This movement has been reversed already, or is itself a reversal.',
  collectionConfirmed: () =>
    'The owner has answered for this collection, and only they can reverse it.',
  refundTooLarge: (game: number, left: number) =>
    `Only ${left.toLocaleString('en-US')} Birr of the stakes of game ${game} is left to refund.`,
  tooManyMovements: (max: number) => `A shift can have at most ${max} movements. Close it.`,
} satisfies Record<string, (...args: never[]) => string>;
