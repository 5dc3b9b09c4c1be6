import { BALL_COUNT, LETTERS } from '../cards';
import { announcementNamed, ballOfStem, partsOfPath, spellingsOf } from '../voices';
import { stemOf, withoutSeparators } from '../voices';
import { ballCountOf, groupByFrame, groupsOf, isBall, isBare } from './numbering';
import type { Frame, NumberedFile } from './numbering';
import type { ClipFile } from './zip';

/** Files that are named in one way, in the order of their numbers. */
export interface Scheme {
  readonly frame: Frame;
  readonly files: readonly NumberedFile[];
  /** The numbers may count recordings, and not name balls. */
  readonly isDoubtful: boolean;
}

interface Schemes {
  readonly schemes: readonly Scheme[];
  /** A few files such as `B5.mp3`, which tell their ball beside any scheme. */
  readonly strays: readonly NumberedFile[];
}

/** Fewer files that share a prefix are chance. */
const MIN_BALLS = 3;
/** Fewer may be effects such as `clap1`, unless every file shares their words. */
const MIN_BALLS_AMONG_OTHERS = 10;
/** Beside a whole voice, `effect1` to `effect5` are no second scheme. */
const MIN_SHARE_OF_LARGEST = 1 / 5;
const TWO_COLUMNS = (2 * BALL_COUNT) / LETTERS.length;
/** What recorders and editors call the files that they number by themselves. */
const COUNTERS = /rec|voice|track|take|aud|untitled|memo|ቅጂ|\($/;

const LETTER_NAMES = LETTERS.flatMap(spellingsOf);

/** `I5` has the wrong letter and `win2` is a second take, unless most of a voice is named so. */
function isPossible(group: readonly NumberedFile[]): boolean {
  const [first] = group;
  if (!first || isBare(first.frame)) return true;
  const word = first.frame.prefix.replace(/\($/, '');
  const hasOwnMeaning =
    LETTER_NAMES.includes(word) ||
    typeof ballOfStem(word) === 'string' ||
    announcementNamed(word) !== undefined;
  return ballCountOf(group) >= (hasOwnMeaning ? TWO_COLUMNS + 1 : MIN_BALLS);
}

/** A folder for each letter is still one voice. */
export function folderOf(path: string): string {
  const folders = partsOfPath(path).slice(0, -1);
  return folders.filter((name) => !LETTER_NAMES.includes(name.toLowerCase())).join('/');
}

const DIFFERENCES: readonly ((each: NumberedFile) => unknown)[] = [
  ({ file }) => folderOf(file.path),
  ({ hasLetter }) => hasLetter,
  ({ file }) => file.path.toLowerCase().split('.').at(-1),
];

function repeatsIn(files: readonly NumberedFile[]): number {
  return files.filter(({ number }) => isBall(number)).length - ballCountOf(files);
}

/** Many balls given twice are two sets: in two folders, with and without letters, or in two formats. */
function splitSets(files: NumberedFile[]): NumberedFile[][] {
  if (repeatsIn(files) < MIN_BALLS) return [files];
  const sets = DIFFERENCES.map((keyOf) => groupsOf(files, keyOf)).find(
    (groups) => groups.reduce((total, each) => total + repeatsIn(each), 0) <= repeatsIn(files) / 2,
  );
  return sets?.flatMap(splitSets) ?? [files];
}

function hasWordsOf({ prefix, suffix }: Frame, { path }: ClipFile): boolean {
  const name = withoutSeparators(stemOf(path));
  return name.includes(prefix) && name.includes(suffix);
}

function schemeOf(set: readonly NumberedFile[], folder: readonly ClipFile[]): Scheme[] {
  const files = [...set].sort((a, b) => a.number - b.number);
  const [first] = files;
  if (!first) return [];
  const has = (wanted: number): boolean => files.some(({ number }) => number === wanted);
  const countsFromZero = has(0) && has(BALL_COUNT - 1) && !has(BALL_COUNT);
  const isCounter =
    COUNTERS.test(first.frame.prefix) &&
    (has(0) || has(BALL_COUNT + 1) || ballCountOf(files) <= TWO_COLUMNS);
  const mayBeEffects =
    ballCountOf(files) < MIN_BALLS_AMONG_OTHERS &&
    !folder.every((file) => hasWordsOf(first.frame, file));
  const hasLetters = files.every(({ number, hasLetter }) => hasLetter || !isBall(number));
  const isDoubtful = !hasLetters && (countsFromZero || isCounter || mayBeEffects);
  return [{ frame: first.frame, files, isDoubtful }];
}

export function findSchemes(files: readonly ClipFile[]): Schemes {
  const sets = groupByFrame(files, isPossible).flatMap(splitSets);
  const least = Math.max(MIN_BALLS, MIN_SHARE_OF_LARGEST * Math.max(...sets.map(ballCountOf)));
  const isScheme = (set: readonly NumberedFile[]): boolean => ballCountOf(set) >= least;
  return {
    schemes: sets.filter(isScheme).flatMap((set) => schemeOf(set, files)),
    strays: sets.flatMap((set) => (isScheme(set) ? [] : set.filter(({ frame }) => isBare(frame)))),
  };
}
