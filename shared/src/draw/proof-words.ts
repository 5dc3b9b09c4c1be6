import type { ProofCheck, ProofFaultWords } from './check-proof';

/** The words that the proof page and `bingo-hall verify` share. */
export const PROOF_CHECK_NAMES: Record<ProofCheck, string> = {
  format: 'The proof is whole',
  commitment: 'The seed matches the commitment',
  balls: 'All 75 balls follow from the seeds',
  houseCards: 'The house cards follow from the seeds',
  winner: 'The first card to complete is the one named',
};

export const PROOF_FAULTS: ProofFaultWords = {
  field: (field) => `Its “${field}” is missing, damaged, too large, or does not fit the game.`,
  version: (version) => `It is of draw version ${version}, which this program does not know.`,
  seed: () => 'The server seed is not the one that the commitment was made from.',
  terms: () =>
    'These seeds, cards, patterns and kind give another draw. One of them, or the list of balls, was changed.',
  ball: (call, stated, drawn) =>
    `Call ${call} is given as ${JSON.stringify(stated)}, but the draw gives ${drawn}.`,
  houseCards: () => 'The draw gives the house other cards.',
  winner: (card, call) =>
    `The result is not that of the draw, in which card ${card} completes first, at call ${call}.`,
};
