import type { GameKind, GameStatus } from '../games';
import type { PatternName } from '../patterns';

/** What both apps call things. The refusals are apart, since a phone has no use for them. */
export const ENGLISH_NAMES = {
  birr: 'Birr',
  networkFailed: 'The server could not be reached. Check the connection and try again.',
  statuses: { pending: 'Not finished', finished: 'Finished', void: 'Void' } satisfies Record<
    GameStatus,
    string
  >,
  kinds: {
    regular: 'Regular',
    fast: 'Fast',
    'strategic-six-call': 'Very fast',
    slow: 'Slow',
    house: 'Online ×2',
    jackpot: 'Jackpot',
    multiplierBingo: 'Multiplier',
  } satisfies Record<GameKind, string>,
  patterns: {
    any: 'Line or corners',
    oneLine: 'One line',
    twoLines: 'Two lines',
    threeLines: 'Three lines',
    fourLines: 'Four lines',
    rows: 'Any row',
    columns: 'Any column',
    diagonals: 'Any diagonal',
    corners: 'Four corners',
    surroundingFree: 'Around FREE',
    fullCard: 'Full House',
    lShape: 'L Shape',
    bothDiagonals: 'Both Diagonal Line',
    tShape: 'T Shape',
    sevenShape: 'Number 7',
    innerSquare: 'Inner square',
    diamond: 'Diamond',
    cPattern: 'C Shape',
    numberFour: 'Number 4',
    hShape: 'H Shape',
    cross: 'Cross',
    outerSquare: 'Outer square',
    zPattern: 'Z Shape',
  } satisfies Record<PatternName, string>,
};

export type Names = typeof ENGLISH_NAMES;
