import { letterOf, type Ball } from '@bingo-hall/shared/cards';
import type { Verdict } from '@bingo-hall/shared/patterns';
import { t } from '../i18n/text';

/** The call and the ball that completed a card, or how far it is from complete. */
export function verdictText(verdict: Verdict, called: readonly Ball[]): string {
  if (!verdict.isComplete) return t().check.missing(verdict.missingCells);
  const call = verdict.completedAtCall;
  const ball = called[call - 1];
  return t().check.completed(call, ball ? `${letterOf(ball)}-${ball}` : t().free);
}
