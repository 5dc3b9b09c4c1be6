import type { JournalEntryOnWire, StatementCheckOnWire } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import { addAmounts, type Amount } from '@bingo-hall/shared/statements';
import type { Deal } from '../earnings/deals';
import type { Line, SumFigures, SumLayout } from '../earnings/sum-rows';
import type { Catalogue, Key } from '../i18n';
import type { Column } from '../lists';

// One description of a statement serves the screen, the print and the workbook.

/** The statement of one hall, or of a reseller on one deployment. */
export interface Source<Answer> {
  readonly name: string;
  readonly deployment?: Deployment;
  readonly adminId?: string;
  readonly answer: Answer;
}

export interface SumBlock {
  readonly title: Key;
  readonly layout: SumLayout;
  readonly total: SumFigures;
  readonly isOnlyInWorkbook?: boolean;
  /** What the total is made of. */
  readonly each: readonly { readonly name: string; readonly figures: SumFigures }[];
}

export interface ListBlock {
  readonly title: Key;
  readonly columns: readonly Column<object>[];
  readonly rows: readonly object[];
  readonly total?: object;
  /** It is too long for a page. */
  readonly isOnlyInWorkbook?: boolean;
  readonly note?: Key;
}

export type Block = SumBlock | ListBlock;

export const isSum = (block: Block): block is SumBlock => 'layout' in block;

export interface Part {
  readonly name: keyof Catalogue['statement']['parts'];
  readonly blocks: readonly Block[];
}

/** A row says whose it is, where a statement joins several. */
export type Sourced<Row> = Row & Omit<Source<unknown>, 'answer' | 'name'> & { source: string };

export interface Statement {
  readonly parts: readonly Part[];
  readonly deals: readonly Deal[];
  readonly checks: readonly Sourced<StatementCheckOnWire>[];
  readonly journal: readonly Sourced<JournalEntryOnWire>[];
  readonly hasUnknown: boolean;
}

export function rowsOf<Answer, Row>(
  sources: readonly Source<Answer>[],
  rowsIn: (answer: Answer) => readonly Row[],
): Sourced<Row>[] {
  return sources.flatMap(({ answer, name, ...place }) =>
    rowsIn(answer).map((row) => ({ ...row, ...place, source: name })),
  );
}

/** Each field that holds an amount or a count, added up over the rows. */
export function totalOf<Row extends object>(rows: readonly Row[]): Row {
  const fields = Object.entries(rows[0] ?? {}).map(([name, first]: [string, unknown]) => {
    const values = rows.map((row) => row[name as keyof Row] as Amount);
    return [name, first === null || typeof first === 'number' ? addAmounts(values) : first];
  });
  return Object.fromEntries(fields) as Row;
}

/** One row for each key, in the keys' order. */
export function joinedBy<Row extends object, Name extends keyof Row>(
  field: Name,
  keys: readonly Row[Name][],
  rows: readonly Row[],
): Row[] {
  return [...new Set(keys)]
    .map((key) => rows.filter((row) => row[field] === key))
    .filter((same) => same.length > 0)
    .map(totalOf);
}

export function sumBlock<Answer>(
  title: Key,
  layout: SumLayout,
  sources: readonly Source<Answer>[],
  figuresIn: (answer: Answer) => Partial<Record<Line, Amount>>,
): SumBlock {
  const each = sources.map(({ name, answer }) => ({ name, figures: figuresIn(answer) }));
  return { title, layout, each, total: totalOf(each.map(({ figures }) => figures)) };
}

export function listBlock<Row extends object>(
  title: Key,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  more: Pick<ListBlock, 'isOnlyInWorkbook' | 'note'> = {},
): ListBlock {
  const hasTotal = rows.length > 0 && columns.some(({ isSummed }) => isSummed);
  return {
    ...{ title, columns: columns as readonly Column<object>[], ...more },
    rows: rows.map((row, index) => ({ id: index, ...row })),
    total: hasTotal ? totalOf(rows) : undefined,
  };
}

export function hasUnknownIn(sums: readonly Record<string, SumFigures>[]): boolean {
  return sums.flatMap(Object.values<SumFigures>).some((sum) => Object.values(sum).includes(null));
}
