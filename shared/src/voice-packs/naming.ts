import { ballLabel } from '../cards';
import { refusal, type Refusal } from '../refusals';
import { announcementNamed, ballOfStem, stemOf, withoutSeparators } from '../voices';
import { isBall, withoutHash, type Frame, type NumberedFile } from './numbering';
import { folderOf, type Scheme } from './schemes';
import type { ClipFile } from './zip';

/** Of the files named for one clip, that of the lowest rank is taken. */
export interface Naming {
  readonly clip: string;
  readonly rank: number;
}

/** An announcement may be named as it is, or in the frame of the balls: `amb_start`. */
function announcementIn(stem: string, frame: Frame | undefined): Naming | undefined {
  const plain = announcementNamed(stem);
  if (plain || !frame) return plain;
  const name = withoutSeparators(frame.isHashed ? withoutHash(stem) : stem);
  const from = name.startsWith(frame.prefix) ? frame.prefix.length : 0;
  const to = name.length - (name.endsWith(frame.suffix) ? frame.suffix.length : 0);
  return announcementNamed(name) ?? announcementNamed(name.slice(from, to));
}

const foldersOf = ({ files }: Scheme): string[] => files.map(({ file }) => folderOf(file.path));

/** Gives the clip of each file, once a scheme is chosen. Undefined is a file of another scheme. */
export function namerFor(
  chosen: Scheme | undefined,
  others: readonly Scheme[],
  strays: readonly NumberedFile[],
): (file: ClipFile) => Naming | Refusal | undefined {
  const numbers = new Map([...(chosen?.files ?? []), ...strays].map((n) => [n.file, n.number]));
  const otherFiles = new Set(others.flatMap(({ files }) => files.map(({ file }) => file)));
  const otherFolders = new Set(chosen ? others.flatMap(foldersOf) : []);
  for (const folder of chosen ? foldersOf(chosen) : []) otherFolders.delete(folder);

  return (file) => {
    if (otherFiles.has(file) || otherFolders.has(folderOf(file.path))) return undefined;
    const number = numbers.get(file);
    if (number !== undefined) {
      return isBall(number)
        ? { clip: ballLabel(number), rank: 0 }
        : refusal('clipNameNoBall', number);
    }
    const stem = stemOf(file.path);
    const alone = announcementIn(stem, chosen?.frame) ?? ballOfStem(stem);
    return typeof alone === 'string' ? { clip: alone, rank: 0 } : alone;
  };
}
