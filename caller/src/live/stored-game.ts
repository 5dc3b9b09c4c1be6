import { parseBall, type Card } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { betsOf, type GameKind, type GameOrder, type Table } from '@bingo-hall/shared/games';
import { fromBirr, rateFromFraction } from '@bingo-hall/shared/money';
import type { BasisPoints, Santim } from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import { findCards } from '../session/deck';
import { hallKey } from '../session/session';

/** All that is needed to play a game to its end without the server. */
export interface StoredGame extends Table {
  readonly id: string;
  readonly hallKey: string;
  readonly number: number | undefined;
  readonly startedAt: string;
  readonly kind: GameKind;
  /** In the order of `cards`. */
  readonly bets: readonly Santim[];
  readonly houseCards: readonly Card[];
  readonly winningCalls: number;
  readonly winningCard: number;
  readonly prize: Santim;
  readonly bonus: Santim;
  readonly multiplier: BasisPoints | undefined;
  readonly commissionRate: BasisPoints;
  readonly isFree: boolean;
  readonly isRedraw: boolean;
  readonly wholeBirrPrizes: boolean;
}

interface Terms extends Pick<GameOrder, 'kind' | 'betBirr'> {
  readonly patterns: readonly Pattern[];
}

/** A backend with only the base API leaves out what does not apply to a kind. */
type Started = Partial<AnswerOf<'startGame'>> &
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
  };
}
