import { INSUFFICIENT_BALANCE } from './fixed-words';

const count = (value: number): string => value.toLocaleString('en-US');

/** The refusals that an operator can meet in the caller. */
export const REFUSALS = {
  wrongCredentials: () => 'The username or password is wrong.',
  wrongPasscode: () => 'Invalid credentials',
  notSignedIn: () => 'You are not signed in, or your sign-in has expired.',
  notAllowed: () => 'This account is not allowed to do that.',
  tooManyAttempts: (minutes: number) => `Too many failed attempts. Try again in ${minutes} min.`,
  tooFast: () => 'This hall is sending too many requests. Wait a moment, and try again.',
  storageFull: (megabytes: number) =>
    `This hall has used its ${count(megabytes)} MB of storage. Delete a voice, or ask your reseller.`,
  accountBlocked: () => 'This account is blocked. Ask your reseller.',
  takenOver: () => 'Another device has taken this game over.',
  insufficientBalance: (): string => INSUFFICIENT_BALANCE,
  betMissing: () => 'Enter a bet amount.',
  betOutOfRange: (min: number, max: number) =>
    `The bet must be a whole number from ${count(min)} to ${count(max)} Birr.`,
  betPerCardNeeded: (cards: number) => `Give one bet for each of the ${cards} cards.`,
  oneBetNeeded: () => 'This kind of game takes one bet for all cards, not a list.',
  tooFewCards: (min: number) => `Choose at least ${min} cards.`,
  repeatedCard: (card: number) => `Card ${card} is listed twice.`,
  unknownCard: (card: number) => `Card ${card} is not in this hall's deck.`,
  repeatedPattern: (pattern: string) => `The pattern ${pattern} is listed twice.`,
  unknownPattern: (pattern: string) => `This hall has no pattern named "${pattern}".`,
  tooManyPatterns: () => 'These patterns are too many for one game. Choose fewer.',
  tooFewHouseCards: (sold: number, unsold: number) =>
    `A house game needs as many unsold cards as sold ones: ${sold} are sold and ${unsold} are left.`,
  noSixCallPattern: () => 'A six-call game needs a pattern that can be made with six balls.',
  jackpotOff: () => 'The jackpot is switched off.',
  jackpotEmpty: () => 'The jackpot pool is below 1 Birr.',
  // One code serves both causes, since an older caller asks for the passcode on seeing it.
  jackpotNeedsOwner: (cause?: 'rule'): string =>
    cause
      ? "In this hall the jackpot needs the owner's passcode."
      : "The last jackpot game ended without a winner. The owner's passcode is needed to start another.",
  kindNotAllowed: () => 'The owner has switched this kind of game off.',
  staleSeed: () => 'Another game has used this seed. Fetch the commitment again.',
  gameNotFound: () => 'Game not found',
  cardNotFound: () => 'Card not found',
  cardNotPlaying: () =>
    'Card is not in the list of players. Please check the card number and try again.',
  cardLocked: () => 'This card has been locked.',
  cardAlreadyLocked: () => 'This card is already locked',
  lockNeedsFailedClaim: () => 'Only a card that did not win can be locked.',
  forgedCall: (call: number) => `Call ${call} is not the ball that this game drew.`,
  callOutOfOrder: (call: number, due: number) => `Call ${call} came where call ${due} was due.`,
  recordDiverged: () => 'This game has been played on in another window or on another device.',
} satisfies Record<string, (...args: never[]) => string>;
