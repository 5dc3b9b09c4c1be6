import type { Cell } from 'write-excel-file/universal';
import type { TitledSheet, WorkbookSheet } from './sheet';
import { bodyCells, headerCells, totalCells, widthsOf, writeSheets } from './xlsx';

const TITLE_SIZE = 13;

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
      for (const [index, width] of tables.flatMap((table) => [...widthsOf(table).entries()]))
        widths[index] = Math.max(widths[index] ?? 0, width);
      return {
        sheet: name,
        data: [...heading.map((line) => [line]), ...tables.flatMap(cellsOf)],
        columns: widths.map((width) => ({ width })),
      };
    }),
  );
}
