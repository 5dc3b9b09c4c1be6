import { randomInt } from 'node:crypto';
import { builtInDeck } from '@bingo-hall/shared/cards';
import { KINDS, type GameKind } from '@bingo-hall/shared/games';
import type { PatternName } from '@bingo-hall/shared/patterns';
import { oneIn, pick, sample } from './chance';

export interface DemoOrder {
  readonly gameType: GameKind;
  readonly cardPaletteNumbers: number[];
  readonly bettingAmount: number | number[];
  readonly winningPatterns: PatternName[];
}

const CARD_NUMBERS = builtInDeck().map(({ number }) => number);
const BETS = [10, 10, 20, 20, 20, 30, 50];
const USUAL_KINDS: readonly GameKind[] = [
  ...Array<GameKind>(6).fill('regular'),
  'fast',
  'fast',
  'slow',
  'strategic-six-call',
  'house',
  'multiplierBingo',
];

export function makeOrder(gameType = pick(USUAL_KINDS)): DemoOrder {
  const { hasBetPerCard, hasHouseCards, isStandard, endsWithinSixCalls } = KINDS[gameType];
  const isSmall = hasBetPerCard || hasHouseCards;
  const hasShapes = isStandard && !endsWithinSixCalls && oneIn(12);
  const cards = sample(CARD_NUMBERS, isSmall ? randomInt(4, 11) : randomInt(8, 31));
  return {
    gameType,
    cardPaletteNumbers: cards.sort((a, b) => a - b),
    bettingAmount: hasBetPerCard ? cards.map(() => pick(BETS)) : pick(BETS),
    winningPatterns: hasShapes ? ['lShape', 'tShape'] : ['any'],
  };
}
