// What the idempotency key of a start or an End keeps. The rest of its answer follows from the game.
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { GameStatus } from '@bingo-hall/shared/games';
import { fromBirr } from '@bingo-hall/shared/money';
import type { ShortForm } from '../../domain/context/idempotency';
import type { ShortStart } from '../../domain/games/started-game';
import { getGame } from '../../domain/games/stored-game';
import { asStarted } from '../../domain/games/stored-plan';
import { gameOnWire } from '../../domain/games/wire';

export const SHORT_START: ShortForm<AnswerOf<'startGame'>, ShortStart> = {
  shorten: ({ gameId, jackpotPool, isReplay }) => [gameId, jackpotPool, isReplay ? 1 : 0],
  restore: async (trx, [gameId, jackpotPool, isReplay]) => ({
    ...gameOnWire(asStarted(await getGame(trx, gameId)), fromBirr(jackpotPool)),
    isReplay: isReplay ? true : undefined,
  }),
};

type Ended = AnswerOf<'endGame'>;
type ShortEnd = [
  status: GameStatus,
  winners: Ended['winners'],
  payoutToWinner: Ended['payoutToWinner'],
  isUnclaimed: Ended['isUnclaimed'],
];

export function shortEnd(gameId: string): ShortForm<Ended, ShortEnd> {
  return {
    shorten: (ended) => [ended.status, ended.winners, ended.payoutToWinner, ended.isUnclaimed],
    restore: (_, [status, winners, payoutToWinner, isUnclaimed]) => ({
      ...{ _id: gameId, id: gameId, gameId },
      ...{ status, winners, payoutToWinner, isUnclaimed },
    }),
  };
}
