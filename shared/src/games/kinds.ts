import { countBalls, linesOf, type Line, type Pattern } from '../patterns';

/** What a kind of game does. Code asks about these, and never compares a kind's name. */
export interface KindTraits {
  /** It differs from a regular game only in how long it lasts. */
  readonly isStandard: boolean;
  /** While the hall's jackpot is on, part of its commission joins the pool. */
  readonly feedsJackpot: boolean;
  /** Its prize includes the whole pool, so it may be played with no bet. */
  readonly paysJackpot: boolean;
  readonly canBeFree: boolean;
  readonly canCarryBonus: boolean;
  /** As many unsold cards as were sold play for the house. */
  readonly hasHouseCards: boolean;
  /** Each card has its own bet, so the prize is not known until a card wins. */
  readonly hasBetPerCard: boolean;
  /** It needs a pattern that six balls can complete. */
  readonly endsWithinSixCalls: boolean;
  readonly minCards: number;
  /** The column of the daily profit table that its profit goes to. */
  readonly profitColumn: 'regular' | 'multiplier' | 'house';
}

const PLAIN = {
  isStandard: false,
  feedsJackpot: false,
  paysJackpot: false,
  canBeFree: false,
  canCarryBonus: false,
  hasHouseCards: false,
  hasBetPerCard: false,
  endsWithinSixCalls: false,
  minCards: 3,
  profitColumn: 'regular',
} as const satisfies KindTraits;

const STANDARD = {
  ...PLAIN,
  isStandard: true,
  feedsJackpot: true,
  canBeFree: true,
  canCarryBonus: true,
} as const satisfies KindTraits;

/** After a row is added here, the type check asks for its draw, its price and its label. */
export const KINDS = {
  regular: STANDARD,
  fast: STANDARD,
  'strategic-six-call': { ...STANDARD, endsWithinSixCalls: true },
  slow: STANDARD,
  house: { ...PLAIN, hasHouseCards: true, profitColumn: 'house' },
  jackpot: { ...PLAIN, paysJackpot: true },
  multiplierBingo: { ...PLAIN, hasBetPerCard: true, minCards: 2, profitColumn: 'multiplier' },
} as const satisfies Record<string, KindTraits>;

export type GameKind = keyof typeof KINDS;
export const GAME_KINDS: readonly [GameKind, ...GameKind[]] = Object.keys(KINDS) as [
  GameKind,
  ...GameKind[],
];

export type KindFlag = {
  [Trait in keyof KindTraits]: KindTraits[Trait] extends boolean ? Trait : never;
}[keyof KindTraits];

export type KindWith<Flag extends KindFlag> = {
  [Kind in GameKind]: (typeof KINDS)[Kind][Flag] extends true ? Kind : never;
}[GameKind];

/** The same as `KINDS[kind][flag]`, but it also narrows the type of `kind`. */
export function kindHas<Flag extends KindFlag>(kind: GameKind, flag: Flag): kind is KindWith<Flag> {
  return KINDS[kind][flag];
}

export function kindsWith<Flag extends KindFlag>(flag: Flag): readonly KindWith<Flag>[] {
  return GAME_KINDS.filter((kind) => kindHas(kind, flag));
}

export function kindsInColumn(column: KindTraits['profitColumn']): readonly GameKind[] {
  return GAME_KINDS.filter((kind) => KINDS[kind].profitColumn === column);
}

export const STANDARD_KINDS = kindsWith('isStandard');

/** @deprecated Use `KINDS[kind].isStandard`. */
export function isStandardKind(kind: GameKind): boolean {
  return KINDS[kind].isStandard;
}

export const GAME_STATUSES = ['pending', 'finished', 'void'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

export const SIX_CALLS = 6;

/** Where a pattern needs several boards, all of them together must take at most six balls. */
export function sixCallLines(patterns: readonly Pattern[]): Line[] {
  return linesOf(patterns).filter(({ board }) => countBalls(board) <= SIX_CALLS);
}

export function canPlayPatterns(kind: GameKind, patterns: readonly Pattern[]): boolean {
  return !KINDS[kind].endsWithinSixCalls || sixCallLines(patterns).length > 0;
}
