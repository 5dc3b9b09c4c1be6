import { FREE_CELL, patternNamed } from '../patterns';
import { anyOf, anywhere, drawn, turned, type Shape } from './shapes';

const LINES = patternNamed('oneLine').boards;
const ROWS = patternNamed('rows').boards;
const COLUMNS = patternNamed('columns').boards;
const [CORNERS = 0] = patternNamed('corners').boards;

const LINES_GROUP = {
  fiveLines: anyOf(5, LINES),
  twoRows: anyOf(2, ROWS),
  threeRows: anyOf(3, ROWS),
  twoColumns: anyOf(2, COLUMNS),
  threeColumns: anyOf(3, COLUMNS),
  lineAndCorners: anyOf(
    1,
    LINES.map((line) => line | CORNERS),
  ),
  lineThroughFree: anyOf(
    1,
    LINES.filter((line) => line & FREE_CELL),
  ),
  lineWithoutFree: anyOf(
    1,
    LINES.filter((line) => !(line & FREE_CELL)),
  ),
  edge: turned('XXXXX'),
  topRow: drawn('XXXXX'),
  middleRow: drawn('//XXXXX'),
  bottomRow: drawn('////XXXXX'),
  topAndBottom: drawn('XXXXX////XXXXX'),
  bothSides: drawn('X...X/X...X/X...X/X...X/X...X'),
  railway: drawn('.X.X./.X.X./.X.X./.X.X./.X.X.'),
};

const BLOCKS_GROUP = {
  stamp: turned('XX/XX'),
  twoStamps: turned('XX/XX', 2),
  threeStamps: turned('XX/XX', 3),
  fourStamps: drawn('XX.XX/XX.XX/...../XX.XX/XX.XX'),
  blockOfFour: anywhere('XX/XX'),
  blockOfSix: anywhere('XXX/XXX', 'XX/XX/XX'),
  blockOfEight: anywhere('XXXX/XXXX', 'XX/XX/XX/XX'),
  blockOfNine: anywhere('XXX/XXX/XXX'),
  smallCross: drawn('...../..X../.XXX./..X../.....'),
  smallCrossAnywhere: anywhere('.X./XXX/.X.'),
  fullDiamond: drawn('..X../.XXX./XXXXX/.XXX./..X..'),
  compass: drawn('..X../...../X...X/...../..X..'),
  cornerTriangle: turned('XXX/XX/X'),
  halfCard: turned('XXXXX/XXXX/XXX/XX/X'),
  bigCorners: drawn('XX.XX/X...X/...../X...X/XX.XX'),
  chessboard: drawn('X.X.X/.X.X./X.X.X/.X.X./X.X.X'),
};

const LETTERS_GROUP = {
  letterA: drawn('.XXX./X...X/XXXXX/X...X/X...X'),
  letterB: drawn('XXXX./X...X/XXXX./X...X/XXXX.'),
  letterD: drawn('XXXX./X...X/X...X/X...X/XXXX.'),
  letterE: drawn('XXXXX/X..../XXXX./X..../XXXXX'),
  letterF: drawn('XXXXX/X..../XXXX./X..../X....'),
  letterI: drawn('XXXXX/..X../..X../..X../XXXXX'),
  letterK: drawn('X..X./X.X../XX.../X.X../X..X.'),
  letterM: drawn('X...X/XX.XX/X.X.X/X...X/X...X'),
  letterN: drawn('X...X/XX..X/X.X.X/X..XX/X...X'),
  letterO: drawn('.XXX./X...X/X...X/X...X/.XXX.'),
  letterP: drawn('XXXX./X...X/XXXX./X..../X....'),
  letterS: drawn('.XXXX/X..../.XXX./....X/XXXX.'),
  letterU: drawn('X...X/X...X/X...X/X...X/XXXXX'),
  letterV: drawn('X...X/X...X/X...X/.X.X./..X..'),
  letterW: drawn('X...X/X...X/X.X.X/XX.XX/X...X'),
  letterY: drawn('X...X/.X.X./..X../..X../..X..'),
  anyL: turned('X/X/X/X/XXXXX'),
  anyT: turned('XXXXX/..X/..X/..X/..X'),
  number1: drawn('..X../.XX../..X../..X../.XXX.'),
  number2: drawn('.XXX./...X./.XXX./.X.../.XXX.'),
  number3: drawn('.XXX./...X./.XXX./...X./.XXX.'),
  number5: drawn('.XXX./.X.../.XXX./...X./.XXX.'),
  number6: drawn('.XXX./.X.../.XXX./.X.X./.XXX.'),
  number8: drawn('.XXX./.X.X./.XXX./.X.X./.XXX.'),
  number9: drawn('.XXX./.X.X./.XXX./...X./.XXX.'),
};

const PICTURES_GROUP = {
  kite: turned('XX/XX/..X/...X/....X'),
  arrow: turned('XXX/XX/X.X/...X/....X'),
  aeroplane: drawn('...X./X..X./XXXXX/X..X./...X.'),
  heart: drawn('.X.X./X.X.X/X...X/.X.X./..X..'),
  pyramid: drawn('...../...../..X../.XXX./XXXXX'),
  hourglass: drawn('XXXXX/.X.X./..X../.X.X./XXXXX'),
  bowTie: drawn('X...X/XX.XX/XXXXX/XX.XX/X...X'),
  tree: drawn('..X../.XXX./XXXXX/..X../..X..'),
  hut: drawn('..X../.XXX./XXXXX/.X.X./.X.X.'),
  coffeeCup: drawn('...../X...X/X...X/.XXX./.XXX.'),
  jebena: drawn('..X../X.X../.XXXX/.XXXX/.XXX.'),
  mesob: drawn('..X../.XXX./XXXXX/..X../.XXX.'),
  tallCross: drawn('..X../XXXXX/..X../..X../..X..'),
  crescent: drawn('.XXX./XX.../X..../XX.../.XXX.'),
  star: drawn('X.X.X/.XXX./XXXXX/.XXX./X.X.X'),
  anchor: drawn('..X../.XXX./..X../X.X.X/.XXX.'),
  umbrella: drawn('.XXX./XXXXX/..X../..X../.XX..'),
  ladder: drawn('.X.X./.XXX./.X.X./.XXX./.X.X.'),
  stairs: drawn('....X/...XX/..XX./.XX../XX...'),
  flag: drawn('XXXXX/XXXXX/XXXXX/X..../X....'),
  smile: drawn('...../.X.X./...../X...X/.XXX.'),
  crown: drawn('...../X.X.X/X.X.X/XXXXX/XXXXX'),
  windmill: drawn('XX..X/.X.XX/..X../XX.X./X..XX'),
  trophy: drawn('XXXXX/.XXX./..X../..X../.XXX.'),
};

export const GALLERY_GROUPS = {
  lines: LINES_GROUP,
  blocks: BLOCKS_GROUP,
  letters: LETTERS_GROUP,
  pictures: PICTURES_GROUP,
};

/** Halls store these ids, so none is ever renamed or removed. */
export const GALLERY = {
  ...LINES_GROUP,
  ...BLOCKS_GROUP,
  ...LETTERS_GROUP,
  ...PICTURES_GROUP,
} satisfies Record<string, Shape>;

export type GalleryId = keyof typeof GALLERY;

export function isGalleryId(id: string): id is GalleryId {
  return Object.hasOwn(GALLERY, id);
}
