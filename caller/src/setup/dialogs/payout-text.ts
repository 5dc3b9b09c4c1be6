import type { LastGame } from '../../api/last-games';
import { birrText, t } from '../../i18n/text';

/** An open game does not say who will win it. */
export function payoutText({ status, payout, houseWin, isUnclaimed }: LastGame): string {
  if (status === 'finished' && houseWin) return t().lastGames.houseWon;
  if (status === 'finished' && isUnclaimed) return t().lastGames.unclaimed;
  return status === 'void' || payout === 0 ? '–' : birrText(payout);
}
