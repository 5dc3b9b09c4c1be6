import { BALL_COUNT, letterOf } from '../cards';
import { spellingsOf, stemOf, withoutSeparators } from '../voices';
import type { ClipFile } from './zip';

/** What stands around the number in a name, without separators and without the ball's own letter. */
export interface Frame {
  readonly prefix: string;
  readonly suffix: string;
  /** The name ends in a hash, which differs from file to file. */
  readonly isHashed: boolean;
}

export interface NumberedFile {
  readonly file: ClipFile;
  readonly frame: Frame;
  readonly number: number;
  readonly hasLetter: boolean;
}

/** Vite adds eight characters of base64 to a name, and webpack some hexadecimal. */
const HASH = /([-.][\w-]{8}|[-._][\da-f]{6,32})$/;
/** A name with more numbers than this is a date or a counter, and tells no ball. */
const MAX_NUMBERS = 6;

export const withoutHash = (stem: string): string => stem.replace(HASH, '');
export const isBall = (number: number): boolean => number >= 1 && number <= BALL_COUNT;
export const isBare = ({ prefix, suffix, isHashed }: Frame): boolean =>
  !prefix && !suffix && !isHashed;

export function ballCountOf(files: readonly NumberedFile[]): number {
  return new Set(files.map(({ number }) => number).filter(isBall)).size;
}

export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** Every number in a name may be the ball, and a letter beside it may be the ball's or the frame's. */
function readingsOf(file: ClipFile, name: string, isHashed: boolean): NumberedFile[] {
  const runs = [...name.matchAll(/\d+/g)];
  if (runs.length > MAX_NUMBERS) return [];
  return runs.flatMap(({ 0: digits, index }) => {
    const number = Number(digits);
    const prefix = withoutSeparators(name.slice(0, index));
    const suffix = withoutSeparators(name.slice(index + digits.length));
    const letters = isBall(number) ? spellingsOf(letterOf(number)) : [];
    const lettered = letters.flatMap((letter) => {
      if (prefix.endsWith(letter)) return { prefix: prefix.slice(0, -letter.length), suffix };
      return suffix === letter && letter !== '0' ? { prefix, suffix: '' } : [];
    });
    return [{ prefix, suffix }, ...lettered].map((frame, at) => ({
      file,
      number,
      frame: { ...frame, isHashed },
      hasLetter: at > 0,
    }));
  });
}

const frameKeyOf = ({ frame }: NumberedFile): string => JSON.stringify(frame);

/**
 * Groups files by the frame of their names. Each takes the frame that holds the most balls in the
 * whole folder, so `amb5` is `am`, B and 5 beside `ami16`, but `amb` and 5 beside `amb16`.
 */
export function groupByFrame(
  files: readonly ClipFile[],
  isPossible: (group: readonly NumberedFile[]) => boolean,
): NumberedFile[][] {
  const readings = files.map((file) => {
    const stem = stemOf(file.path);
    const hashed = HASH.test(stem) ? readingsOf(file, withoutHash(stem), true) : [];
    return [...readingsOf(file, stem, false), ...hashed];
  });
  const votes = new Map<NumberedFile, number>();
  for (const group of groupsOf(readings.flat(), frameKeyOf).filter(isPossible)) {
    const balls = ballCountOf(group);
    for (const reading of group) votes.set(reading, balls);
  }
  const best = readings.flatMap((ofFile) =>
    ofFile
      .filter((reading) => votes.has(reading))
      .sort((a, b) => (votes.get(b) ?? 0) - (votes.get(a) ?? 0))
      .slice(0, 1),
  );
  return groupsOf(best, frameKeyOf).filter(isPossible);
}
