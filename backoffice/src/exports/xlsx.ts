import writeExcelFile, {
  type Cell,
  type CellObject,
  type Feature,
} from 'write-excel-file/universal';
import type { CellValue, Sheet, SheetHeading } from './sheet';

/** Excel holds a little over a million rows on a sheet. */
const ROWS_PER_SHEET = 1_000_000;
const ROWS_MEASURED = 200;
const MIN_WIDTH = 9;
const MAX_WIDTH = 40;
const HEADER_HEIGHT = 46;

/** The library has no option for printing all the columns on one page's width. */
const FIT_TO_WIDTH: Feature<Blob> = {
  files: {
    transform: {
      'xl/worksheets/sheet{id}.xml': {
        transform: (xml) =>
          xml
            .replace(/<worksheet[^>]*>/, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
            .replace('<pageSetup ', '$&fitToHeight="0" '),
      },
    },
  },
};

/** Text is written as text cells, which no spreadsheet runs as a formula. */
function cellOf(value: CellValue, column: SheetHeading | undefined): Cell {
  if (typeof value === 'number' && column?.format === 'money') return { value, format: '#,##0.00' };
  if (typeof value === 'string' && column?.format === 'day')
    return { value: new Date(value), format: 'yyyy-mm-dd', align: 'left' };
  return value;
}

function totalCell(value: CellValue, column: SheetHeading | undefined): Cell {
  const format = column?.format === 'money' && typeof value === 'number' ? '#,##0.00' : undefined;
  return { value: value ?? undefined, format, fontWeight: 'bold', topBorderStyle: 'thin' };
}

/** In characters. A spreadsheet shows ### for a number that does not fit. */
function widthOf({ header, format }: SheetHeading, values: readonly CellValue[]): number {
  const texts = values.map((value) =>
    typeof value === 'number' && format === 'money' ? `,,${value.toFixed(2)}` : String(value ?? ''),
  );
  // An Ethiopic letter is about half as wide again as a digit.
  const lengths = [...header.split(' '), ...texts].map(
    (text) => text.length + (text.match(/\p{Script=Ethiopic}/gu)?.length ?? 0) / 2,
  );
  return Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, ...lengths) + 2);
}

export function headerCells({ columns, rows }: Sheet): CellObject[] {
  return columns.map(({ header: value, format }, index) => ({
    ...{ value, fontWeight: 'bold', wrap: true },
    align:
      format === 'money' || rows.some((row) => typeof row[index] === 'number') ? 'right' : 'left',
  }));
}

export function bodyCells({ columns, rows }: Sheet): Cell[][] {
  return rows.map((row) => row.map((value, index) => cellOf(value, columns[index])));
}

export function totalCells({ columns, totals = [] }: Sheet): Cell[] {
  return totals.map((value, index) => totalCell(value, columns[index]));
}

/** A heading is taken to wrap between its words, unless it is among `moreRows`. */
export function widthsOf(
  { columns, rows, totals = [] }: Sheet,
  ...moreRows: CellValue[][]
): number[] {
  const measured = [...rows.slice(0, ROWS_MEASURED), totals, ...moreRows];
  return columns.map((column, index) =>
    widthOf(
      column,
      measured.map((row) => row[index] ?? null),
    ),
  );
}

interface CellSheet {
  readonly sheet: string;
  readonly data: Cell[][];
  readonly columns: { width: number }[];
  readonly stickyRowsCount?: number;
}

export function writeSheets(sheets: readonly CellSheet[]): Promise<Blob> {
  return writeExcelFile(
    sheets.map((sheet) => ({ ...sheet, orientation: 'landscape' as const })),
    { fontFamily: 'Calibri', fontSize: 11, features: [FIT_TO_WIDTH] },
  ).toBlob();
}

export function toFile(table: Sheet): Promise<Blob> {
  const header = headerCells(table).map((cell) => ({ ...cell, height: HEADER_HEIGHT }));
  const cells = bodyCells(table);
  // The empty row keeps the totals out of a sort or a filter.
  if (table.totals) cells.push([], totalCells(table));

  const columns = widthsOf(table).map((width) => ({ width }));
  const sheetCount = Math.max(1, Math.ceil(cells.length / ROWS_PER_SHEET));
  return writeSheets(
    Array.from({ length: sheetCount }, (_, index) => ({
      sheet: String(index + 1),
      data: [header, ...cells.slice(index * ROWS_PER_SHEET, (index + 1) * ROWS_PER_SHEET)],
      columns,
      stickyRowsCount: 1,
    })),
  );
}
