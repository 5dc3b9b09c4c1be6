// What a player's phone shares with the other screens. Code that it loads takes its words from
// here, since `text.ts` would bring all the cashier's.
import { formatBirr, type Santim } from '@bingo-hall/shared/money';
import { isPatternName } from '@bingo-hall/shared/patterns';
import { need } from './loading';
import { basics } from './sections/basics';

export const basicText = need(basics);

export function birrText(amount: Santim): string {
  return `${formatBirr(amount)} ${basicText().birr}`;
}

export function patternText(name: string): string {
  return isPatternName(name) ? basicText().patterns[name] : name;
}
