import { parseBall, type Card } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { betsOf, type GameKind, type GameOrder, type Table } from '@bingo-hall/shared/games';
import { fromBirr, rateFromFraction } from '@bingo-hall/shared/money';
import type { BasisPoints, Santim } from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import { findCards } from '../hall/deck';
import { randomKey } from '../platform/random-key';
import { api, hallKey } from '../session/session';
import type { StoredGame } from '../storage/records';

interface Terms extends Pick<GameOrder, 'kind' | 'betBirr'> {
  readonly patterns: readonly Pattern[];
}

/** A backend with only the base API leaves out what does not apply to a kind. */
type Started = Partial<AnswerOf<'startGame'> & Pick<StoredGame, 'deviceId'>> &
  Pick<AnswerOf<'startGame'>, 'gameId' | 'calledNumbers' | 'playingCards'>;

export async function toStoredGame(
  started: Started,
  { kind, betBirr, patterns }: Terms,
  deck: readonly Card[],
): Promise<StoredGame> {
  const { playingCards, multiplier = playingCards.length } = started;
  return {
    id: started.gameId,
    hallKey: hallKey.value,
    number: started.gameNumber,
    startedAt: started.createdAt ?? new Date().toISOString(),
    kind,
    patterns,
    balls: started.calledNumbers.flatMap((label) => parseBall(label) ?? []),
    cards: await findCards(deck, playingCards, started.deckId),
    bets: betsOf({ cards: playingCards, betBirr }),
    houseCards: await findCards(deck, started.houseCards ?? [], started.deckId),
    houseWin: started.houseWin ?? false,
    winningCalls: started.winningCalls ?? 0,
    winningCard: started.winningCard ?? 0,
    prize: fromBirr(started.payoutToWinner ?? 0),
    bonus: fromBirr(started.totalBonusAmount ?? 0),
    multiplier: kind === 'multiplierBingo' ? rateFromFraction(multiplier) : undefined,
    commissionRate: rateFromFraction(started.commissionRate ?? 0.2),
    isFree: started.gameType === 'free',
    isRedraw: started.isRedraw ?? false,
    lastBallOnly: started.lastBallOnly ?? false,
    wholeBirrPrizes: started.wholeBirrPrizes ?? false,
    deviceId: started.deviceId ?? randomKey(),
    seedHash: started.seedHash,
    clientSeed: started.clientSeed,
    canAskForVoid: await api().supports('requests'),
  };
}
