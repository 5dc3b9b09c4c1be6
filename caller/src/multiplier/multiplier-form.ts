import { isPatternName, LINE_PATTERNS } from '@bingo-hall/shared/patterns';
import { storedPerHall } from '../session/per-hall';
import { offeredPatterns, patternsNamed } from '../settings/own-play';
import type { SetupForm } from '../setup/setup';
import { multiplierPattern } from '../storage/preferences';
import { json, oneOf, stored } from '../storage/stored';

export const BET_CHOICES = [10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 75, 100];
const USUAL_PATTERNS = ['any', 'fullCard', 'lShape', 'bothDiagonals'] as const;

type BetByCard = Readonly<Partial<Record<number, number>>>;

const isBetByCard = (value: unknown): value is BetByCard =>
  typeof value === 'object' &&
  value !== null &&
  Object.values(value).every((bet) => BET_CHOICES.includes(bet as number));

export const defaultBet = stored('multiplierDefaultBet', oneOf(BET_CHOICES), 10);

/** Outlives the selection, so that restoring the cards restores their bets. */
export const cardBets = storedPerHall<BetByCard>('multiplierBettingAmounts', json(isBetByCard), {});

/** The usual four, and then the line patterns and the hall's own. */
export function patternChoices(): string[] {
  const added = offeredPatterns.value
    .map(({ name }) => name)
    .filter((name) => !isPatternName(name) || LINE_PATTERNS.includes(name));
  return [...USUAL_PATTERNS, ...added];
}

export function chosenPattern(): string {
  return patternChoices().includes(multiplierPattern.value) ? multiplierPattern.value : 'any';
}

export function betOn(card: number): number {
  return cardBets.value[card] ?? defaultBet.value;
}

export function setBets(cards: readonly number[], bet: number): void {
  cardBets.value = { ...cardBets.value, ...Object.fromEntries(cards.map((card) => [card, bet])) };
}

export function forgetBets(cards: readonly number[]): void {
  const others = Object.entries(cardBets.value).filter(([card]) => !cards.includes(Number(card)));
  cardBets.value = Object.fromEntries(others);
}

export const MULTIPLIER_FORM: SetupForm = {
  orderFor: (cards) => ({
    kind: 'multiplierBingo',
    cards,
    betBirr: cards.map(betOn),
    patterns: patternsNamed([chosenPattern()]),
  }),
  listener: {
    onAdded: (cards) => setBets(cards, defaultBet.value),
    onRemoved: forgetBets,
  },
};
