import writeExcelFile, { type Cell } from 'write-excel-file/universal';
import type { Sheet } from './sheet';

/** Excel holds a little over a million rows on a sheet. */
const ROWS_PER_SHEET = 1_000_000;

/** Text is written as text cells, which no spreadsheet runs as a formula. */
export function toFile({ columns, rows }: Sheet): Promise<Blob> {
  const header = columns.map(({ header: value }): Cell => ({ value, fontWeight: 'bold' }));
  const cells = rows.map((row) =>
    row.map((value, index): Cell =>
      typeof value === 'number' && columns[index]?.isMoney ? { value, format: '#,##0.00' } : value,
    ),
  );
  const sheets = Array.from(
    { length: Math.max(1, Math.ceil(rows.length / ROWS_PER_SHEET)) },
    (_, index) => ({
      sheet: String(index + 1),
      data: [header, ...cells.slice(index * ROWS_PER_SHEET, (index + 1) * ROWS_PER_SHEET)],
      columns: columns.map((column) => ({ width: Math.max(15, column.header.length + 3) })),
      stickyRowsCount: 1,
    }),
  );
  return writeExcelFile(sheets).toBlob();
}
