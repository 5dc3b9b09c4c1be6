import { ALL_BALLS, builtInDeck, type Ball, type Card } from '@bingo-hall/shared/cards';
import { seededRandom, shuffled } from '@bingo-hall/shared/draw';
import { firstToComplete, type Pattern } from '@bingo-hall/shared/patterns';

export const CARD_COUNTS = [10, 30, 100];
const GAMES = 501;

let trials: { balls: Ball[]; deck: Card[] }[] | undefined;

/** The same games for every pattern, so that a figure moves only when the pattern does. */
function makeTrials(): NonNullable<typeof trials> {
  const random = seededRandom(new Uint8Array(32));
  const deck = builtInDeck();
  return Array.from({ length: GAMES }, () => {
    const cut = random(deck.length);
    return {
      balls: shuffled(ALL_BALLS, random),
      deck: [...deck.slice(cut), ...deck.slice(0, cut)],
    };
  });
}

/** The median call at which the first of so many cards completes, in a regular game. */
export function usualLength(shape: Omit<Pattern, 'name'>, cardCount: number): number {
  trials ??= makeTrials();
  const patterns = [{ ...shape, name: '' }];
  const lengths = trials.map(
    ({ balls, deck }) => firstToComplete(deck.slice(0, cardCount), patterns, balls).call,
  );
  return lengths.sort((a, b) => a - b)[(GAMES - 1) / 2] ?? Infinity;
}
