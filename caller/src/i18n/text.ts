import type { Santim } from '@bingo-hall/shared/money';
import { cashToPay, type Winner } from '@bingo-hall/shared/plan';
import { computed } from '@preact/signals';
import { basicText, birrText } from './basic-text';
import { joinText } from './join-text';
import { need } from './loading';
import { game, type GameText } from './sections/game';

export { birrText, patternText } from './basic-text';
export { errorText, refusalText } from './error-text';
export { language } from './languages';

const gameText = need(game);
const joined = computed(() => joinText(basicText(), gameText()));

/** The words of the chosen language. A component that calls it follows every change. */
export function t(): GameText {
  return joined.value;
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
