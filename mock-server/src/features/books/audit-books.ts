import { inSnapshot } from '../../db/snapshot';
import type { Db } from '../../db/tables';
import type { Check } from './check';
import {
  balances,
  commissions,
  positions,
  reserves,
  transactions,
  transfers,
} from './ledger-checks';
import { dailyTotals, gameTaxes, walletDays } from './total-checks';

const CHECKS = {
  balances,
  positions,
  transfers,
  transactions,
  commissions,
  reserves,
  tax: gameTaxes,
  'wallet days': walletDays,
  'daily totals': dailyTotals,
} satisfies Record<string, Check>;

export type CheckName = keyof typeof CHECKS;
export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];

export interface Finding {
  readonly check: CheckName;
  readonly message: string;
}

/**
 * Works out every stored balance and total again from the ledger and the games, as they stood at
 * one moment. Gives what differs, the first few for each check: nothing when the books are right.
 */
export function auditBooks(
  db: Db,
  onProgress: (done: number, total: number) => void = () => undefined,
): Promise<Finding[]> {
  return inSnapshot(db, async (trx) => {
    const findings: Finding[] = [];
    for (const [index, check] of CHECK_NAMES.entries()) {
      const onShare = (share: number): void => onProgress(index + share, CHECK_NAMES.length);
      const messages = await CHECKS[check](trx, onShare);
      findings.push(...messages.map((message) => ({ check, message })));
      onShare(1);
    }
    return findings;
  });
}
