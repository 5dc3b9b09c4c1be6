import { PROOF_CHECK_NAMES, PROOF_FAULTS } from '@bingo-hall/shared/draw';

export const english = {
  title: 'Check the draw',
  checking: 'Drawing the game again...',
  holds: 'The draw checks out',
  holdsBecause: 'This device drew the game again, and got the same 75 balls.',
  fails: 'This proof does not hold',
  checks: PROOF_CHECK_NAMES,
  faults: PROOF_FAULTS,
  outcomes: { passed: 'Passed', failed: 'Failed', skipped: 'Not checked' },
  noGame: 'This address names no game. Scan the code that the hall shows after a game.',
  notFound: 'The server has no such game. Scan the code again.',
  notEnded:
    'The proof is given once the game has ended and its end has reached the server. If the hall has no network just now, try again later.',
  otherGame: 'The server answered with the proof of another game.',
  compare:
    'Compare it with the one shown before the cards were chosen. If the two differ, this proves nothing.',
  replay: 'Replay a card',
  call: (call: number) => `Call ${call}`,
  calls: 'Calls made',
  earlier: 'One call back',
  later: 'One call on',
  notInGame: (card: string) => `Card ${card} was not in this game.`,
  houseCard: 'House card',
  first: (cards: string, call: number) => `First to complete: card ${cards}, at call ${call}.`,
  completesAt: (call: number) => `Go to call ${call}, where it completes`,
  terms: 'What the draw follows from',
  needed: (count: number) => `any ${count} of these`,
  soldCards: 'Cards sold',
  serverSeed: 'Server seed',
  none: 'None',
  save: 'Save the proof',
  scan: "Scan this with a phone's camera to draw the game again and replay any card.",
  noAddress:
    'There is no code, because phones cannot reach this computer at its present address. Start the server with --lan and have them join the same Wi-Fi, or set BINGO_PUBLIC_URL to its public address.',
  endIsWaiting: "This game's End has not reached the server yet, so its proof is not there.",
  needsServer: 'The proof comes from the server, once the End has reached it.',
  openHere: 'Open the proof here',
  limits:
    "This shows that the balls follow from a seed that was fixed beforehand. It does not show that nobody knew them, who claimed, or what was paid. The page itself comes from the hall's server: a saved proof can be checked elsewhere, with “bingo-hall verify”.",
};

export type ProofCatalogue = typeof english;
