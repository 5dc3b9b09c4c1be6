import { formatBirr, type Santim } from '@bingo-hall/shared/money';
import { isPatternName } from '@bingo-hall/shared/patterns';
import { cashToPay, type Winner } from '@bingo-hall/shared/plan';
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

/** The cash to pay. Winners who get the same are named together, so that a tie fits on a phone. */
export function payoutsText(winners: readonly Winner[]): string {
  const textOf = (share: Santim): string => {
    const cards = winners.filter((winner) => cashToPay(winner) === share).map(({ card }) => card);
    const amount = birrText(share);
    return cards.length > 1
      ? t().paidEach(cards.join(', '), amount)
      : `${t().card(cards[0] ?? 0)}: ${amount}`;
  };
  return [...new Set(winners.map(cashToPay))].map(textOf).join('; ');
}

export function patternText(name: string): string {
  return isPatternName(name) ? t().patterns[name] : name;
}
