import type { AnswerOf } from '@bingo-hall/shared/contract';

export interface ReserveLine {
  readonly _id: string;
  readonly line:
    | `reserve-${'opening' | 'funded' | 'commission' | 'forfeit' | 'closing'}`
    | 'charged-later'
    | 'played-earlier';
  /** A balance of the reserve, or a change to it. */
  readonly reserve?: number;
  /** What it adds to the wallet's commission, to give that of the period's games. */
  readonly commission?: number;
}

/** The reserve's part of a statement. It is empty for a period in which there was no reserve. */
export function reserveLines({ reserve }: AnswerOf<'walletStatement'>): ReserveLine[] {
  if (!reserve || Object.values(reserve).every((amount) => amount === 0)) return [];
  const { opening, fromWallet, commission, forfeited, closing, chargedLater, playedEarlier } =
    reserve;
  // Subtracting from zero never gives the -0 that would print with a sign.
  const lines: (Omit<ReserveLine, '_id'> | false)[] = [
    { line: 'reserve-opening', reserve: opening },
    { line: 'reserve-funded', reserve: fromWallet },
    { line: 'reserve-commission', reserve: 0 - commission, commission },
    forfeited > 0 && { line: 'reserve-forfeit', reserve: -forfeited },
    { line: 'reserve-closing', reserve: closing },
    { line: 'charged-later', commission: chargedLater },
    playedEarlier > 0 && { line: 'played-earlier', commission: -playedEarlier },
  ];
  return lines.filter((each) => each !== false).map((each) => ({ ...each, _id: each.line }));
}
