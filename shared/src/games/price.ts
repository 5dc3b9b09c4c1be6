import { minus, portion, shareOf, sum, times, WHOLE, ZERO } from '../money';
import type { BasisPoints, Santim } from '../money';
import { isStandardKind, type GameKind } from './kinds';
import type { Jackpot } from './order';

export const DEFAULT_COMMISSION_RATE: BasisPoints = 2000;

/** The money of a game, fixed at its start. */
export interface Price {
  readonly stakes: Santim;
  /** What the wallet pays. */
  readonly commission: Santim;
  /** What the winners share. Zero in multiplier bingo, where it depends on who wins. */
  readonly prize: Santim;
  /** What joins the jackpot pool. A jackpot game then takes the whole pool as its prize. */
  readonly toPool: Santim;
  /** In multiplier bingo, the winner gets their own bet times this. */
  readonly multiplier: BasisPoints | undefined;
}

export function priceGame(
  kind: GameKind,
  bets: readonly Santim[],
  commissionRate: BasisPoints,
  jackpot: Jackpot,
): Price {
  const stakes = sum(bets);
  const commission = portion(stakes, commissionRate);
  const playersPart = portion(stakes, WHOLE - commissionRate);
  const feedsPool = jackpot.isEnabled && isStandardKind(kind);
  const price: Price = {
    stakes,
    commission,
    prize: playersPart,
    toPool: feedsPool ? portion(commission, jackpot.rate) : ZERO,
    multiplier: undefined,
  };

  switch (kind) {
    case 'house':
      return { ...price, prize: times(playersPart, 2) };
    case 'jackpot':
      return { ...price, prize: sum([jackpot.pool, playersPart]), toPool: playersPart };
    case 'multiplierBingo':
      return { ...price, prize: ZERO, multiplier: bets.length * WHOLE };
    default:
      return price;
  }
}

/** What a card with this bet is paid when `winnerCount` cards win. */
export function winnersShare(
  { prize, multiplier }: Pick<Price, 'prize' | 'multiplier'>,
  bet: Santim,
  winnerCount: number,
): Santim {
  return shareOf(multiplier === undefined ? prize : portion(bet, multiplier), winnerCount);
}

export function largestPrize(
  price: Pick<Price, 'prize' | 'multiplier'>,
  bets: readonly Santim[],
): Santim {
  return winnersShare(price, Math.max(ZERO, ...bets) as Santim, 1);
}

export interface PlayedGame extends Pick<Price, 'stakes' | 'commission' | 'prize'> {
  readonly kind: GameKind;
  readonly houseWin: boolean;
  /** The winners' shares together. */
  readonly paid: Santim;
}

export function reportedProfit(game: PlayedGame): Santim {
  switch (game.kind) {
    case 'house':
      return game.houseWin ? game.stakes : minus(game.stakes, game.prize);
    case 'multiplierBingo':
      return minus(minus(game.stakes, game.commission), game.paid);
    default:
      return game.commission;
  }
}
