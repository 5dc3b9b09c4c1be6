import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile, { type Sheet } from 'read-excel-file/universal';
import { refusal } from '../refusals';
import { understatesSizes, type ZipEntry } from '../zip';
import type { FileContents, Part } from './draft';
import { DeckFileError } from './file-error';
import { MAX_SHEET_ROWS, MAX_UNPACKED_BYTES, MAX_UNPACKED_MB } from './limits';
import { readTable } from './read-table';
import { rowOf, type Row } from './rows';
import { cardNumberOf, tidy } from './spelling';

/** A value below row 9,999 or right of column ZZ, or a row that no spreadsheet has. */
const FAR_CELL =
  /[<:]c [^<>]{0,99}?\br=["'](?:[A-Z]{3,}\d+|[A-Z]+\d{5,})["'][^<>/]{0,99}>|[<:]row [^<>]{0,99}?\br=["']\d{8}/;

function partsOf(bytes: Uint8Array): Unzipped {
  const entries: ZipEntry[] = [];
  unzipSync(bytes, {
    filter(entry) {
      entries.push(entry);
      return false;
    },
  });
  if (entries.reduce((total, { originalSize }) => total + originalSize, 0) > MAX_UNPACKED_BYTES) {
    throw new DeckFileError(refusal('unpacksTooLarge', MAX_UNPACKED_MB));
  }
  if (understatesSizes(bytes, entries)) throw new DeckFileError(refusal('brokenWorkbook'));
  return unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = partsOf(bytes);
    // The reader fills in every cell up to the farthest.
    if (Object.values(parts).some((part) => FAR_CELL.test(strFromU8(part)))) {
      throw new DeckFileError(refusal('farCell', MAX_SHEET_ROWS));
    }
    // Stored, so that it does not start a worker to unpack a large sheet again.
    return await readXlsxFile(zipSync(parts, { level: 0 }));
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

/** A sheet that is named `Card 7` gives that number to its one card. */
function numberedBySheet(part: Part): Part {
  const [card, another] = part.cards;
  const isNamed = card?.number === '' && !another && cardNumberOf(part.name) !== undefined;
  return isNamed ? { ...part, cards: [{ ...card, number: part.name }] } : part;
}

/** Reads every sheet, so that no card is left behind on another. */
export async function readWorkbook(bytes: Uint8Array): Promise<FileContents> {
  const sheets = await sheetsOf(bytes);
  const readings = sheets.map((each) => {
    const name = tidy(each.sheet);
    return { name, ...readTable(rowsOf(each, sheets.length > 1 ? name : undefined)) };
  });
  return {
    parts: readings.map(({ name, cards }) => numberedBySheet({ name, cards })),
    skipped: readings.flatMap(({ skipped }) => skipped),
  };
}
