import type { Trx } from '../../db/tables';

/** For each check. One wrong entry can put every later one wrong too. */
export const MAX_FINDINGS = 20;

/** Says what is wrong, in santim. A long one reports the share of its work that is done. */
export type Check = (trx: Trx, onShare: (share: number) => void) => Promise<string[]>;

export function differs(what: string, stored: number, expected: number): string {
  return `${what} is ${stored}, and should be ${expected}`;
}
