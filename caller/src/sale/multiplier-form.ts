import { isPatternName, LINE_PATTERNS } from '@bingo-hall/shared/patterns';
import { patternsNamed, patternsToPick } from '../hall/patterns-and-voices';
import { storedPerHall } from '../session/per-hall';
import { multiplierPattern } from '../storage/preferences';
import { json, oneOf, stored } from '../storage/stored';
import type { SetupForm } from './form';
import { BET_PER_CARD_KINDS } from './kinds';

export const BET_CHOICES_BIRR = [10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 75, 100];
const USUAL_PATTERNS = ['any', 'fullCard', 'lShape', 'bothDiagonals'] as const;

type BetBirrByCard = Readonly<Partial<Record<number, number>>>;

const isBetBirrByCard = (value: unknown): value is BetBirrByCard =>
  typeof value === 'object' &&
  value !== null &&
  Object.values(value).every((betBirr) => BET_CHOICES_BIRR.includes(betBirr as number));

export const multiplierKind = stored(
  'multiplierKind',
  oneOf(BET_PER_CARD_KINDS),
  'multiplierBingo',
);
export const defaultBetBirr = stored('multiplierDefaultBet', oneOf(BET_CHOICES_BIRR), 10);

/** Outlives the selection, so that restoring the cards restores their bets. */
export const betBirrByCard = storedPerHall<BetBirrByCard>(
  'multiplierBettingAmounts',
  json(isBetBirrByCard),
  {},
);

/** The usual four, and then the line patterns and the hall's own. */
export function patternChoices(): string[] {
  const names = patternsToPick([multiplierPattern.value]).map(({ name }) => name);
  const added = names.filter((name) => !isPatternName(name) || LINE_PATTERNS.includes(name));
  return [...USUAL_PATTERNS.filter((name) => names.includes(name)), ...added];
}

export function chosenPattern(): string {
  return patternChoices().includes(multiplierPattern.value) ? multiplierPattern.value : 'any';
}

export function betBirrOn(card: number): number {
  return betBirrByCard.value[card] ?? defaultBetBirr.value;
}

export function setBets(cards: readonly number[], betBirr: number): void {
  betBirrByCard.value = {
    ...betBirrByCard.value,
    ...Object.fromEntries(cards.map((card) => [card, betBirr])),
  };
}

export function forgetBets(cards: readonly number[]): void {
  const others = Object.entries(betBirrByCard.value).filter(
    ([card]) => !cards.includes(Number(card)),
  );
  betBirrByCard.value = Object.fromEntries(others);
}

export const MULTIPLIER_FORM: SetupForm = {
  orderFor: (cards) => ({
    kind: multiplierKind.value,
    cards,
    betBirr: cards.map(betBirrOn),
    patterns: patternsNamed([chosenPattern()]),
  }),
  listener: {
    onAdded: (cards) => setBets(cards, defaultBetBirr.value),
    onRemoved: forgetBets,
  },
};
