// What the page and the service worker agree on about the cache.
import { LANGUAGES } from '@bingo-hall/shared/words';

/** One for all builds. A file's name holds its hash, so an older page still finds its own. */
export const CACHE = 'bingo-hall';

/** The page puts an empty entry here, under its code, for each language that is used. */
export const LANGUAGE_MARKS = '/language/';

/** A laptop with a reserve puts its code in the cache itself, and then gets it with each later build. */
const RESERVE_FILE = /[/-]reserve\./;
const WORDS_FILE = /\/words-(\w+)-/;

/** Which of a build's files this browser has a use for, going by the paths that its cache holds. */
export function filesToKeep(files: readonly string[], kept: readonly string[]): string[] {
  const hasReserve = kept.some((path) => RESERVE_FILE.test(path));
  const marked = kept.flatMap((path) => path.split(LANGUAGE_MARKS)[1] ?? []);
  // The back office shares the choice and marks nothing, so its languages are always kept.
  const languages = [...LANGUAGES, ...marked];
  return files.filter((file) => {
    const code = WORDS_FILE.exec(file)?.[1];
    return (hasReserve || !RESERVE_FILE.test(file)) && (!code || languages.includes(code));
  });
}
