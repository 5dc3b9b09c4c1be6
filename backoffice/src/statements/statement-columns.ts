import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { Located } from '../api';
import type { Key } from '../i18n';
import { useListMeta, type Column } from '../lists';
import { reserveLines, type ReserveLine } from '../providers';

export type Statement = AnswerOf<'walletStatement'>;
type WalletLine = Statement['lines'][number];

/** In an export, the reserve's lines follow the wallet's. */
export type StatementLine = Located<
  Partial<Omit<WalletLine, 'line'> & Omit<ReserveLine, 'line'>> & {
    line: WalletLine['line'] | ReserveLine['line'];
  }
>;

/** An export sets each kind of movement in a column of its own, with the sign that the summary gives it. */
export function movementColumn(
  label: Key,
  lines: StatementLine['line'][],
  sign = 1,
): Column<StatementLine> {
  const value = ({ line, amount = 0 }: StatementLine): number | null =>
    lines.includes(line) ? sign * amount : null;
  return { label, type: 'money', value, isSummed: true, only: 'export' };
}

/** Its total is the commission of the period's games, whichever account paid it and when. */
export const COMMISSION_COLUMN: Column<StatementLine> = {
  ...movementColumn('wallet.lines.commission', []),
  value: ({ line, amount = 0, commission }) => (line === 'commission' ? -amount : commission),
};

export const RESERVE_COLUMNS: Column<StatementLine>[] = [
  movementColumn('wallet.toReserve', ['to-reserve', 'from-reserve'], -1),
  { label: 'reserves.reserve', type: 'money', value: 'reserve', only: 'export' },
];

/** Whether the surrounding statement has a reserve to account for. */
export function useHasReserveLines(): boolean {
  const statement = useListMeta<unknown, Statement>()?.answer;
  return statement !== undefined && reserveLines(statement).length > 0;
}
