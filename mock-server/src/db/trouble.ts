/** What can be wrong with a store, through no fault of the request or of this program. */
export const TROUBLES = {
  away: 'The database is not answering. Try again in a moment.',
  full: 'The disk is full, so nothing was saved. Free some space, and try again.',
  damaged: 'The database is damaged. Bring a backup back with bingo-hall restore.',
  unwritable:
    'The database cannot be written to. Check its disk, its free space and its permissions.',
} as const;
export type Trouble = keyof typeof TROUBLES;

/** Node's and SQLite's error codes, and PostgreSQL's SQLSTATEs. */
const CODES: Record<Trouble, RegExp> = {
  away: /^(DATABASE_AWAY|SQLITE_BUSY|08...|57...|53[234]00|55P03|40001|40P01|25P03)$/,
  full: /^(ENOSPC|EDQUOT|SQLITE_FULL|53100)$/,
  damaged: /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])$/,
  unwritable: /^(SQLITE_IOERR|SQLITE_READONLY|25006|58030)$/,
};

/** The connection failed, as opposed to a statement. */
export class DatabaseAway extends Error {
  readonly code = 'DATABASE_AWAY';

  constructor(cause: unknown) {
    // When every address of a host refuses, Node's error has a code and no message.
    super((cause as Error).message || codeOf(cause), { cause });
  }
}

/** The driver gives a failed read no code, so SQLite's own fixed words are matched instead. */
const SQLITE_MESSAGES = {
  SQLITE_BUSY: /database is locked$/,
  SQLITE_FULL: /database or disk is full$/,
  SQLITE_CORRUPT: /database disk image is malformed$|^malformed database schema/,
  SQLITE_NOTADB: /file is not a database$/,
  SQLITE_IOERR: /disk I\/O error$/,
  SQLITE_READONLY: /attempt to write a readonly database$/,
};
/** SQLITE_IOERR_SHMSIZE, which is how a full disk shows when a log is opened. */
const NO_ROOM_FOR_LOG = 4874;

export function codeOf(error: unknown): string {
  if (!(error instanceof Error && 'code' in error)) return '';
  if (error.code !== 'ERR_SQLITE_ERROR') return String(error.code);
  if ('errcode' in error && error.errcode === NO_ROOM_FOR_LOG) return 'SQLITE_FULL';
  const [code] =
    Object.entries(SQLITE_MESSAGES).find(([, words]) => words.test(error.message)) ?? [];
  return code ?? 'SQLITE_ERROR';
}

export function troubleOf(error: unknown): Trouble | undefined {
  return (Object.keys(CODES) as Trouble[]).find((trouble) => CODES[trouble].test(codeOf(error)));
}

/** For whoever runs a command, who unlike a visitor may be told why a connection failed. */
export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const trouble = troubleOf(error);
  if (trouble === 'away') return `The database cannot be reached: ${message}.`;
  return trouble ? TROUBLES[trouble] : message;
}

/** Says what was being done when `work` failed. */
export async function failingAs<Result>(
  failure: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${failure} ${explain(error)}`, { cause: error });
  }
}
