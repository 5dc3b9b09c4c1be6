// Warns the cashier when the server's result is not the one that was shown.
import { fromBirr } from '@bingo-hall/shared/money';
import type { Outcome, Verdict } from '../api/results';
import { birrText, t } from '../i18n/text';
import type { ClaimEntry, EndEntry, Entry } from '../storage/records';
import { warn } from '../ui/toasts';

/** The answer may come long after the game, so the warning names the game. */
function warnAbout({ game }: Entry, text: string): void {
  warn(game.number === undefined ? text : `${t().gameNumber(game.number)}: ${text}`);
}

export function compareVerdict(claim: ClaimEntry, verdict: Verdict = {}): void {
  if (verdict.isAfterEnd) warnAbout(claim, t().live.alreadyEnded);
  else if (verdict.isWinner === !claim.isWinner) {
    warnAbout(claim, `${t().check.failed} ${t().check.disagreed}`);
  }
}

export function compareOutcome(end: EndEntry, { status, winners }: Outcome): void {
  if (status === 'void') warnAbout(end, t().live.voided);
  if (status === 'void' || !winners) return;
  const shown = end.winners;
  if (winners.length === shown.length && winners.every(({ card }) => shown.includes(card))) return;
  const paid = winners.map(
    ({ card, amount }) => `${t().card(card)}, ${birrText(fromBirr(amount))}`,
  );
  warnAbout(end, t().live.otherWinners(paid.join('; ') || t().live.noWinner));
}
