import { formatBirr, type Santim } from '@bingo-hall/shared/money';
import { isPatternName } from '@bingo-hall/shared/patterns';
import type { Winner } from '@bingo-hall/shared/plan';
import { gameText, type GameText } from './sections/game';

export { errorText, refusalText } from './error-text';
export { language } from './languages';

/** The words of the chosen language. A component that calls it follows every change. */
export function t(): GameText {
  if (!gameText.value) throw new Error('A screen was shown before its words had loaded');
  return gameText.value.words;
}

export function birrText(amount: Santim): string {
  return `${formatBirr(amount)} ${t().birr}`;
}

export function payoutsText(winners: readonly Winner[]): string {
  return winners.map(({ card, amount }) => `${t().card(card)}: ${birrText(amount)}`).join('; ');
}

export function patternText(name: string): string {
  return isPatternName(name) ? t().patterns[name] : name;
}
