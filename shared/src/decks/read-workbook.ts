import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile, { type Sheet } from 'read-excel-file/universal';
import { refusal } from '../refusals';
import type { Reading } from './draft';
import { DeckFileError } from './file-error';
import { MAX_SHEET_ROWS, MAX_UNPACKED_BYTES, MAX_UNPACKED_MB } from './limits';
import { readTable, rowOf, type Row } from './read-table';
import { tidy } from './spelling';

/** A value below row 9,999 or right of column ZZ, or a row that no spreadsheet has. */
const FAR_CELL =
  /[<:]c [^<>]{0,99}?\br=["'](?:[A-Z]{3,}\d+|[A-Z]+\d{5,})["'][^<>/]{0,99}>|[<:]row [^<>]{0,99}?\br=["']\d{8}/;

/** The reader unpacks all that it is given, and fills in every cell up to the farthest. */
function checkSize(bytes: Uint8Array): void {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked <= MAX_UNPACKED_BYTES) return name.endsWith('.xml');
      throw new DeckFileError(refusal('unpacksTooLarge', MAX_UNPACKED_MB));
    },
  });
  if (Object.values(parts).some((part) => FAR_CELL.test(strFromU8(part)))) {
    throw new DeckFileError(refusal('farCell', MAX_SHEET_ROWS));
  }
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkSize(bytes);
    return await readXlsxFile(bytes);
  } catch (cause) {
    if (cause instanceof DeckFileError) throw cause;
    throw new DeckFileError(refusal('brokenWorkbook'), { cause });
  }
}

function rowsOf({ data }: Sheet, sheet: string | undefined): Row[] {
  return data.flatMap(
    (values, index) =>
      rowOf(
        values.map((value) => String(value ?? '')),
        { line: index + 1, sheet },
      ) ?? [],
  );
}

/** Reads every sheet, so that no card is left behind on another. */
export async function readWorkbook(bytes: Uint8Array): Promise<Reading> {
  const sheets = await sheetsOf(bytes);
  const readings = sheets.map((each) =>
    readTable(rowsOf(each, sheets.length > 1 ? tidy(each.sheet) : undefined)),
  );
  return {
    cards: readings.flatMap(({ cards }) => cards),
    skipped: readings.flatMap(({ skipped }) => skipped),
  };
}
