import type { JournalEntryOnWire } from '@bingo-hall/shared/contract';
import { JOURNAL_ACCOUNTS } from '@bingo-hall/shared/statements';
import { sumRows } from '../earnings/sum-rows';
import type { CellValue, Sheet, TitledSheet, WorkbookSheet } from '../exports/sheet';
import type { Translate } from '../i18n';
import { sheetColumns, type Column } from '../lists';
import { isSum, type ListBlock, type Sourced, type Statement, type SumBlock } from './statement';

/** Where several halls are added up, each also has a column. */
function sumTable({ title, layout, total, each }: SumBlock, t: Translate): TitledSheet {
  const sets = [{ name: t('common.total'), figures: total }, ...(each.length > 1 ? each : [])];
  const rows = sumRows(
    layout,
    sets.map(({ figures }) => figures),
  ).map(({ line, amountIn }): CellValue[] => [
    t(`statement.lines.${line}`),
    ...sets.map(({ figures }) => amountIn(figures) ?? t('statement.unknown')),
  ]);
  return {
    title: t(title),
    columns: [
      { header: t('wallet.line') },
      ...sets.map(({ name }) => ({ header: name, format: 'money' as const })),
    ],
    rows: rows.slice(0, -1),
    totals: rows.at(-1),
  };
}

function listTable({ title, rows, total, ...block }: ListBlock, t: Translate): TitledSheet {
  if (rows.length === 0) return { title: t(title), columns: [], rows: [[t('common.nothingHere')]] };
  const columns = sheetColumns(block.columns, t);
  return {
    title: t(title),
    columns,
    rows: rows.map((row) => columns.map(({ value }) => value(row))),
    totals:
      total &&
      columns.map(({ isSummed, value }, index) => {
        if (isSummed) return value(total);
        return index === 0 ? t('common.total') : null;
      }),
  };
}

export function workbookSheets({ parts }: Statement, t: Translate): WorkbookSheet[] {
  return parts.map(({ name, blocks }) => ({
    name: t(`statement.parts.${name}`),
    tables: blocks.map((block) => (isSum(block) ? sumTable(block, t) : listTable(block, t))),
  }));
}

type JournalLine = Sourced<JournalEntryOnWire> & JournalEntryOnWire['lines'][number];

const JOURNAL_COLUMNS: Column<JournalLine>[] = [
  { label: 'common.date', type: 'day', value: 'date' },
  { label: 'statement.journal.books', value: 'source' },
  { label: 'wallet.line', value: 'id' },
  {
    label: 'statement.journal.description',
    value: ({ kind }, t) => t(`statement.journal.kinds.${kind}`),
  },
  { label: 'statement.journal.code', value: ({ account }) => JOURNAL_ACCOUNTS[account] },
  {
    label: 'statement.journal.account',
    value: ({ account }, t) => t(`statement.journal.accounts.${account}`),
  },
  { label: 'statement.journal.debit', value: ({ amount }) => (amount > 0 ? amount : null) },
  { label: 'statement.journal.credit', value: ({ amount }) => (amount < 0 ? -amount : null) },
  { label: 'money.note', value: 'note' },
];

/** One row for each line of each entry. */
export function journalSheet({ journal }: Statement, t: Translate): Sheet {
  const columns = sheetColumns(JOURNAL_COLUMNS, t);
  const lines = journal.flatMap((entry) => entry.lines.map((line) => ({ ...entry, ...line })));
  return { columns, rows: lines.map((line) => columns.map(({ value }) => value(line))) };
}
