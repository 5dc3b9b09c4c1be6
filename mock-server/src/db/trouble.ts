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
  away: /^(DATABASE_AWAY|SQLITE_BUSY.*|08...|57...|53[234]00|55P03|40001|40P01|25P03)$/,
  full: /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/,
  damaged: /^(SQLITE_CORRUPT.*|SQLITE_NOTADB|XX00[12])$/,
  unwritable: /^(SQLITE_(IOERR|READONLY).*|25006|58030)$/,
};

/** The connection failed, as opposed to a statement. */
export class DatabaseAway extends Error {
  readonly code = 'DATABASE_AWAY';

  constructor(cause: unknown) {
    // When every address of a host refuses, Node's error has a code and no message.
    super((cause as Error).message || codeOf(cause), { cause });
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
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
