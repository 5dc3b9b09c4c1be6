import type { Cell } from 'write-excel-file/universal';
import type { TitledSheet, WorkbookSheet } from './sheet';
import { bodyCells, headerCells, totalCells, widthsOf, writeSheets } from './xlsx';

const TITLE_SIZE = 13;
/** Room for Ethiopic letters, which are taller than the sheet's own font. */
const ROW_HEIGHT = 19;

function withHeight(cell: Cell): Cell {
  if (typeof cell !== 'object' || cell instanceof Date) return { value: cell, height: ROW_HEIGHT };
  return Object.assign({ height: ROW_HEIGHT }, cell);
}

/** LibreOffice does not make a row taller for a heading that wraps, so each heading gets its whole width. */
function widthsIn(table: TitledSheet): number[] {
  return widthsOf(
    table,
    table.columns.map(({ header }) => header),
  );
}

function cellsOf(table: TitledSheet): Cell[][] {
  return [
    [],
    [{ value: table.title, fontWeight: 'bold', fontSize: TITLE_SIZE }],
    ...(table.columns.length > 0 ? [headerCells(table)] : []),
    ...bodyCells(table),
    ...(table.totals ? [totalCells(table)] : []),
  ];
}

/** Named sheets, each with the heading's lines and then its tables, one under another. */
export function toFile(
  heading: readonly string[],
  sheets: readonly WorkbookSheet[],
): Promise<Blob> {
  return writeSheets(
    sheets.map(({ name, tables }) => {
      const widths: number[] = [];
      for (const [index, width] of tables.flatMap((table) => [...widthsIn(table).entries()]))
        widths[index] = Math.max(widths[index] ?? 0, width);
      return {
        sheet: name,
        data: [...heading.map((line) => [line]), ...tables.flatMap(cellsOf)].map((row) =>
          row.map(withHeight),
        ),
        columns: widths.map((width) => ({ width })),
      };
    }),
  );
}
