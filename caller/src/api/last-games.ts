import type { GameRowOnWire } from '@bingo-hall/shared/contract';
import type { GameOrder, GameStatus } from '@bingo-hall/shared/games';
import { fromBirr, type Santim } from '@bingo-hall/shared/money';
import { api } from '../session/session';

export interface LastGame {
  readonly id: string;
  readonly number?: number;
  readonly stakesBirr?: number;
  readonly startedAt: string;
  readonly betBirr: NonNullable<GameOrder['betBirr']>;
  readonly status: GameStatus;
  readonly houseWin: boolean;
  readonly isUnclaimed: boolean;
  /** What was paid or, in an open game, is to be won. */
  readonly payout: Santim;
}

/** The base API gives no more than these. */
type Row = Pick<
  GameRowOnWire,
  'gameId' | 'createdAt' | 'bettingAmount' | 'status' | 'payoutToWinner'
> &
  Partial<GameRowOnWire>;

export function lastGameFromWire(row: Row): LastGame {
  const { status, payoutToWinner, paid, houseWin = false, marks = [] } = row;
  return {
    id: row.gameId,
    number: row.gameNumber,
    stakesBirr: row.totalBetAmount,
    startedAt: row.createdAt,
    betBirr: row.bettingAmount,
    status,
    houseWin,
    isUnclaimed: marks.includes('unclaimed'),
    payout: fromBirr(status === 'finished' ? (paid ?? payoutToWinner) : payoutToWinner),
  };
}

export async function fetchLastGames(count: number): Promise<LastGame[]> {
  const { games } = await api().call('myGames', { query: { page: '1' } });
  return games.slice(0, count).map(lastGameFromWire);
}
