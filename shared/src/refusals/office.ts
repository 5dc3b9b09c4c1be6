import { DECK_REFUSALS } from './decks';
import { NETWORK_REFUSALS } from './network';
import { OWN_PLAY_REFUSALS } from './own-play';

/** The refusals that only the back office can meet, kept out of the caller's bundle. */
export const OFFICE_REFUSALS = {
  ...DECK_REFUSALS,
  ...NETWORK_REFUSALS,
  ...OWN_PLAY_REFUSALS,
  gateNeeded: () => "The owner's passcode is needed for this.",
  required: () => 'This is required.',
  belowMinimum: (min: number) => `This must be at least ${min}.`,
  wholeNumberNeeded: () => 'This must be a whole number.',
  inThePast: () => 'This time has already passed.',
  rangeReversed: () => 'The end must come after the start.',
  rangeTooLong: (days: number) => `The range must be at most ${days} days long.`,
  chooseAtLeastOne: () => 'Choose at least one.',
  noTimeLeft: () => 'None of the chosen days and times is still to come in this range.',
  gapsDoNotFit: (games: number, gap: number, minutes: number) =>
    `${games} games ${gap} minutes apart need ${(games - 1) * gap} minutes, and the range has ${minutes}.`,
  tooManyFreeGames: (max: number) => `A hall can have at most ${max} free games scheduled.`,
  freeGameClosed: () => 'This free game was used, cancelled or missed, and cannot be changed.',
  maximumBelowMinimum: () => 'The maximum must not be below the minimum.',
  poolBelowMinimum: () => 'The pool must hold at least the minimum bonus.',
  poolBelowPaid: (paid: number) =>
    `The pool cannot be less than the ${paid} Birr already paid from it.`,
  secretIsUsername: () => 'This must not be the username.',
} satisfies Record<string, (...args: never[]) => string>;
