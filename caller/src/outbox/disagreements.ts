// Warns the cashier when the server's result is not the one that was shown.
import { fromBirr } from '@bingo-hall/shared/money';
import type { Outcome, Verdict } from '../api/results';
import { payoutsText, t } from '../i18n/text';
import { lastEndedGame, setPayouts } from '../storage/last-ended-game';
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

export function compareOutcome(end: EndEntry, { status, winners: onWire }: Outcome): void {
  const winners = onWire?.map(({ card, amount, tax = 0 }) => ({
    card,
    amount: fromBirr(amount),
    tax: fromBirr(tax),
  }));
  const last = lastEndedGame.peek();
  if (winners && last?.payouts && last.id === end.game.id) setPayouts(winners);
  if (status === 'void') warnAbout(end, t().live.voided);
  if (status === 'void' || !winners) return;
  const shown = end.winners;
  if (winners.length === shown.length && winners.every(({ card }) => shown.includes(card))) return;
  warnAbout(end, t().live.otherWinners(payoutsText(winners) || t().live.noWinner));
}
