import { checkProof } from '@bingo-hall/shared/draw';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { Witnessed } from './hand';

/** A proof that is sound by itself still fails if it is not of the game that the phone saw. */
export function checkDraw(
  proof: AnswerOf<'proof'>,
  gameId: string,
  seen: Witnessed | undefined,
): 'holds' | 'witnessed' | 'fails' {
  if (checkProof(proof).fault || proof.gameId !== gameId) return 'fails';
  if (!seen) return 'holds';
  const isSame =
    proof.seedHash === seen.seedHash &&
    seen.calledNumbers.every((ball, call) => proof.calledNumbers[call] === ball);
  return isSame ? 'witnessed' : 'fails';
}
