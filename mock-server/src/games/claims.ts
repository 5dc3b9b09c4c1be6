import { ballLabel } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { faceOf, refuseCall, type Claim } from '@bingo-hall/shared/games';
import { ballsOnLine } from '@bingo-hall/shared/patterns';
import type { Trx } from '../db/tables';
import type { CallTo } from '../http/call';
import { refuseIf } from '../http/refused';
import { append, openRecord, type GameRecord } from './record';
import { winnersOnWire } from './wire';

export async function judgeClaim(
  trx: Trx,
  call: CallTo<'isWinner'>,
): Promise<AnswerOf<'isWinner'>> {
  const { gameId, cardNumber: card } = call.params;
  const { calledNumbers } = call.body;
  const calls = calledNumbers.length;

  const before = await openRecord(trx, call, gameId);
  calledNumbers.forEach((label, index) => {
    refuseIf(refuseCall(before.table, index + 1, label));
  });

  // A claim that is on record already, through a retry or the caller's events, is not added again.
  const findClaim = ({ standing }: GameRecord): Claim | undefined =>
    standing.claims.find((claim) => claim.card === card && claim.calls === calls);
  const check = { type: 'checked', card, calls, at: call.now.toISOString() } as const;
  const after = await append(trx, call, before, findClaim(before) ? [] : [check]);

  const { verdict, isWinner, isLate, isAfterEnd } = findClaim(after) as Claim;
  const answer = { isWinner, isLate, isAfterEnd, winners: winnersOnWire(after.game) };
  if (!verdict.isComplete) return { ...answer, missingCells: verdict.missingCells };
  return {
    ...answer,
    pattern: verdict.line.pattern,
    numbers: ballsOnLine(faceOf(after.table, card), verdict.line).map(ballLabel),
    lastCalledNumber: calledNumbers[verdict.completedAtCall - 1],
    completedAtCall: verdict.completedAtCall,
  };
}
