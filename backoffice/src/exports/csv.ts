import Papa from 'papaparse';
import type { Sheet } from './sheet';

/** Without it, Excel reads Amharic as Latin letters. */
const BYTE_ORDER_MARK = '\ufeff';

export function toFile({ columns, rows }: Sheet): Promise<Blob> {
  // papaparse's own pattern lets a formula through when the text has a second line.
  const csv = Papa.unparse([columns.map(({ header }) => header), ...rows], {
    escapeFormulae: /^[=+\-@\t\r]/,
  });
  return Promise.resolve(new Blob([BYTE_ORDER_MARK, csv], { type: 'text/csv;charset=utf-8' }));
}
