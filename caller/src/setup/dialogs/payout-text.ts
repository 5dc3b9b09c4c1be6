import type { GameRowOnWire } from '@bingo-hall/shared/contract';
import { fromBirr } from '@bingo-hall/shared/money';
import { birrText, t } from '../../i18n/text';

/** A backend with only the base API gives no more than the status and the prize. */
type Row = Pick<GameRowOnWire, 'status' | 'payoutToWinner'> & Partial<GameRowOnWire>;

/** What was paid or, in an open game, is to be won. An open game does not say who will win it. */
export function payoutText({ status, payoutToWinner, paid, houseWin, marks }: Row): string {
  if (status === 'finished' && houseWin) return t().lastGames.houseWon;
  if (status === 'finished' && marks?.includes('unclaimed')) return t().lastGames.unclaimed;
  const amount = status === 'finished' ? (paid ?? payoutToWinner) : payoutToWinner;
  return status === 'void' || amount === 0 ? '–' : birrText(fromBirr(amount));
}
