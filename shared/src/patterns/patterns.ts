import { boardWhere, drawnBoard, type Board } from './board';

/** A card completes a pattern when `needed` of its boards are fully marked. */
export interface Pattern {
  readonly name: string;
  readonly boards: Board[];
  readonly needed: number;
}

const FIVE = [0, 1, 2, 3, 4];
const rows = FIVE.map((index) => boardWhere((row) => row === index));
const columns = FIVE.map((index) => boardWhere((_, column) => column === index));
const diagonals = [
  boardWhere((row, column) => row === column),
  boardWhere((row, column) => row + column === 4),
];
const lines = [...rows, ...columns, ...diagonals];
const corners = [drawnBoard('X...X/...../...../...../X...X')];
const surroundingFree = [drawnBoard('...../.X.X./...../.X.X./.....')];

const BOARDS = {
  any: [...lines, ...corners, ...surroundingFree],
  rows,
  columns,
  diagonals,
  corners,
  surroundingFree,
  fullCard: [drawnBoard('XXXXX/XXXXX/XX.XX/XXXXX/XXXXX')],
  lShape: [drawnBoard('X..../X..../X..../X..../XXXXX')],
  bothDiagonals: [drawnBoard('X...X/.X.X./..X../.X.X./X...X')],
  tShape: [drawnBoard('XXXXX/..X../..X../..X../..X..')],
  sevenShape: [drawnBoard('XXXXX/...X./..X../.X.../X....')],
  innerSquare: [drawnBoard('...../.XXX./.X.X./.XXX./.....')],
  diamond: [drawnBoard('..X../.X.X./X...X/.X.X./..X..')],
  cPattern: [drawnBoard('XXXXX/X..../X..../X..../XXXXX')],
  numberFour: [drawnBoard('X...X/X...X/XXXXX/....X/....X')],
  hShape: [drawnBoard('X...X/X...X/XXXXX/X...X/X...X')],
  cross: [drawnBoard('..X../..X../XXXXX/..X../..X..')],
  outerSquare: [drawnBoard('XXXXX/X...X/X...X/X...X/XXXXX')],
  zPattern: [drawnBoard('XXXXX/...X./..X../.X.../XXXXX')],
  oneLine: lines,
  twoLines: lines,
  threeLines: lines,
  fourLines: lines,
} satisfies Record<string, readonly Board[]>;

export type PatternName = keyof typeof BOARDS;
export const PATTERN_NAMES = Object.keys(BOARDS) as [PatternName, ...PatternName[]];

/** In the order of how many lines each needs. A backend with only the base API knows none of them. */
export const LINE_PATTERNS: readonly PatternName[] = [
  'oneLine',
  'twoLines',
  'threeLines',
  'fourLines',
];

export function isPatternName(value: unknown): value is PatternName {
  return typeof value === 'string' && Object.hasOwn(BOARDS, value);
}

export function patternNamed(name: PatternName): Pattern {
  return { name, boards: [...BOARDS[name]], needed: Math.max(1, LINE_PATTERNS.indexOf(name) + 1) };
}
