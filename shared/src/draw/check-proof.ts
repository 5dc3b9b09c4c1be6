import { BALL_COUNT, ballLabel, parseBall } from '../cards';
import { draw, type Draw } from './draw';
import { DRAW_VERSION, seedHashOf } from './encoding';
import { fieldsOf, readProof, type Proof, type ProofField } from './read-proof';

/** In the order in which they are made. The first that fails ends the checking. */
export const PROOF_CHECKS = ['format', 'commitment', 'balls', 'houseCards', 'winner'] as const;
export type ProofCheck = (typeof PROOF_CHECKS)[number];

/** How each fault is put in one language. */
export interface ProofFaultWords {
  readonly field: (field: ProofField) => string;
  readonly version: (version: number) => string;
  readonly seed: () => string;
  readonly terms: () => string;
  readonly ball: (call: number, stated: string, drawn: string) => string;
  readonly houseCards: () => string;
  readonly winner: (card: number, call: number) => string;
}

export interface ProofFault {
  readonly check: ProofCheck;
  readonly explain: (words: ProofFaultWords) => string;
}

export type CheckedProof =
  | { readonly fault: ProofFault }
  | { readonly fault?: undefined; readonly proof: Proof; readonly draw: Draw };

function failed(check: ProofCheck, explain: ProofFault['explain']): CheckedProof {
  return { fault: { check, explain } };
}

function checkDraw(proof: Proof): CheckedProof {
  const drawn = draw(proof);
  const wrong = drawn.balls
    .map((ball, index) => ({ ball, call: index + 1, stated: proof.calledNumbers[index] ?? '' }))
    .filter(({ ball, stated }) => parseBall(stated) !== ball);
  // Other terms give another shuffle altogether; a few wrong balls were changed in the list itself.
  if (wrong.length > BALL_COUNT / 2) return failed('balls', (words) => words.terms());
  if (wrong[0]) {
    const { call, stated, ball } = wrong[0];
    return failed('balls', (words) => words.ball(call, stated, ballLabel(ball)));
  }

  if ([...proof.houseCards].sort((a, b) => a - b).join() !== drawn.houseCards.join()) {
    return failed('houseCards', (words) => words.houseCards());
  }
  const outcome = ['winningCard', 'winningCalls', 'houseWin'] as const;
  if (outcome.some((field) => proof[field] !== drawn[field])) {
    return failed('winner', (words) => words.winner(drawn.winningCard, drawn.winningCalls));
  }
  return { proof, draw: drawn };
}

/** Draws the game again from an answer of the proof route. It takes any value, and never throws. */
export function checkProof(answer: unknown): CheckedProof {
  const fields = fieldsOf(answer);
  const { drawVersion } = fields;
  if (drawVersion !== DRAW_VERSION) {
    return failed('format', (words) =>
      typeof drawVersion === 'number' ? words.version(drawVersion) : words.field('drawVersion'),
    );
  }
  const proof = readProof(fields);
  if (typeof proof === 'string') return failed('format', (words) => words.field(proof));
  if (seedHashOf(proof.serverSeed) !== proof.seedHash) {
    return failed('commitment', (words) => words.seed());
  }
  return checkDraw(proof);
}
