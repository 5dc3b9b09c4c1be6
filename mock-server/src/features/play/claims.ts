import { ballLabel } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { faceOf, refuseCall, type Claim } from '@bingo-hall/shared/games';
import { FORGED_CLAIM } from '@bingo-hall/shared/network';
import { ballsOnLine } from '@bingo-hall/shared/patterns';
import type { Trx } from '../../db/tables';
import { raiseAlert } from '../../domain/audit/alerts';
import { noteInspection } from '../../domain/audit/inspections';
import type { RequestContext, ContextOf } from '../../domain/context/context';
import type { GameRecord } from '../../domain/games/record';
import { winnersOnWire } from '../../domain/games/wire';
import { isRefusal, refuseIf } from '../../plumbing/http/refused';
import { append, openRecord } from '../../domain/play/append-events';

export async function judgeClaim(
  trx: Trx,
  context: ContextOf<'isWinner'>,
): Promise<AnswerOf<'isWinner'>> {
  const { gameId, cardNumber: card } = context.params;
  const { calledNumbers } = context.body;
  const calls = calledNumbers.length;

  const before = await openRecord(trx, context, gameId);
  if (before.game.status === 'void') return { isWinner: false, isAfterEnd: true, winners: [] };
  calledNumbers.forEach((label, index) => {
    refuseIf(refuseCall(before.plan, index + 1, label));
  });

  // A claim that is on record already, through a retry or the caller's events, is not added again.
  const findClaim = ({ standing }: GameRecord): Claim | undefined =>
    standing.claims.find((claim) => claim.card === card && claim.calls === calls);
  const check = { type: 'checked', card, calls, at: context.now.toISOString() } as const;
  const after = await append(trx, context, before, findClaim(before) ? [] : [check]);

  const { verdict, isWinner, isLate, isAfterEnd } = findClaim(after) as Claim;
  const answer = { isWinner, isLate, isAfterEnd, winners: winnersOnWire(after.game) };
  if (!verdict.isComplete) return { ...answer, missingCells: verdict.missingCells };
  return {
    ...answer,
    pattern: verdict.line.pattern,
    numbers: ballsOnLine(faceOf(after.plan, card), verdict.line).map(ballLabel),
    lastCalledNumber: calledNumbers[verdict.completedAtCall - 1],
    completedAtCall: verdict.completedAtCall,
  };
}

/** The claims that the calling device did not make. A withdrawal has cancelled those before it. */
export function claimsElsewhere({ events }: GameRecord): AnswerOf<'postEvents'>['claimsElsewhere'] {
  const claims = events
    .slice(events.findLastIndex(({ type }) => type === 'withdrawn') + 1)
    .filter(({ type, isFromCaller }) => type === 'checked' && !isFromCaller)
    .map(({ card, calls }) => ({ card: card ?? 0, calls }));
  return claims.length > 0 ? claims : undefined;
}

/** A refusal rolls its transaction back, so a forged call is recorded afterwards, outside it. */
export async function watchingForForgery<Answer>(
  context: RequestContext & { params: { gameId: string } },
  work: Promise<Answer>,
): Promise<Answer> {
  try {
    return await work;
  } catch (error) {
    if (isRefusal(error, 'forgedCall')) {
      await noteInspection(context, FORGED_CLAIM);
      await raiseAlert(context.db, context, 'forgedClaim', {
        id: context.params.gameId,
        hall_id: context.hallId,
      });
    }
    throw error;
  }
}
