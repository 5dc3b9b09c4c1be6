import { addisDay, type Day } from '@bingo-hall/shared/calendar';
import type { JournalEntryOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import {
  JOURNAL_ACCOUNT_NAMES,
  type JournalAccount,
  type JournalEntryKind,
} from '@bingo-hall/shared/statements';
import type { Instant } from '../../db/tables';
import type { Deal } from '../../domain/credit/deals';
import { totalOf } from './on-wire';

/** Santim by account. A debit is positive and a credit negative. */
export type Postings = Partial<Record<JournalAccount, number>>;

export interface Entry {
  readonly kind: JournalEntryKind;
  /** Tells it from the other entries of its kind, in every export. */
  readonly key: string | number;
  readonly date: Day;
  readonly note?: string;
  readonly postings: readonly Postings[];
}

/** The last group of an id's digits is enough to tell it from a hall's others. */
export const keyOfId = (id: string): string => id.slice(id.lastIndexOf('-') + 1);

export const dayAt = (instant: Instant): Day => addisDay(new Date(instant));

export function posting(debit: JournalAccount, credit: JournalAccount, amount: number): Postings {
  return { [debit]: amount, [credit]: -amount };
}

/** A deal with no price has nothing to post yet. */
export function dealEntry({ id, at, isSale, price, counterparty, note }: Deal): Entry {
  return {
    kind: isSale ? 'sale' : 'purchase',
    key: keyOfId(id),
    date: dayAt(at),
    note: [counterparty, note].filter(Boolean).join(': '),
    postings: [
      isSale ? posting('owner', 'sales', price ?? 0) : posting('credit', 'owner', price ?? 0),
    ],
  };
}

/** By date, with one line for each account that an entry moves, and the debits first. */
export function journalOnWire(entries: readonly Entry[]): JournalEntryOnWire[] {
  return entries
    .map(({ kind, key, date, note = '', postings }) => ({
      ...{ id: `${kind}-${key}`, kind, date, note },
      lines: JOURNAL_ACCOUNT_NAMES.map((account) => ({
        account,
        amount: birr(totalOf(postings, (each) => each[account] ?? 0)),
      }))
        .filter(({ amount }) => amount !== 0)
        .sort((a, b) => Math.sign(b.amount) - Math.sign(a.amount)),
    }))
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => a.date.localeCompare(b.date));
}
