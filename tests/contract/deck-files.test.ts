import { checkDeck, deckToJson, deckToTable, readDeckFile } from '@bingo-hall/shared/decks';
import { generateCards } from '@bingo-hall/shared/decks';
import { seededRandom } from '@bingo-hall/shared/draw';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeExcelFile from 'write-excel-file/universal';
import * as csv from '../../backoffice/src/exports/csv';
import * as xlsx from '../../backoffice/src/exports/xlsx';
import { deckOf, largestDeck } from '../support/decks';

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

const EXPORTS = {
  JSON: async (deck) => new Blob([deckToJson(deck)]),
  CSV: (deck) => csv.toFile(deckToTable(deck)),
  '.xlsx': (deck) => xlsx.toFile(deckToTable(deck)),
};

it.each(Object.entries(EXPORTS))('a deck exported as %s imports the same', async (_, write) => {
  const numbers = fc.uniqueArray(fc.integer({ min: 1, max: 99_999 }), { minLength: 1 });
  const decks = fc.tuple(numbers, fc.nat(255)).map((drawn) => deckOf(...drawn));
  await fc.assert(
    fc.asyncProperty(decks, async (deck) => {
      const { cards, skipped } = await readDeckFile(await bytesOf(await write(deck)));
      expect(checkDeck(cards)).toEqual({ cards: deck, faults: [], twins: [] });
      expect(skipped).toEqual([]);
    }),
    { numRuns: 10, examples: [[largestDeck()]] },
  );
});

it('a generated card is drawn again when its balls are those of another', () => {
  const [taken, next] = deckOf([1, 2]);
  const sameChance = seededRandom(Uint8Array.of(1));
  expect(generateCards([2], sameChance, [taken])).toEqual([next]);
});

describe('a workbook', () => {
  const deck = deckOf([4, 250, 7]);
  const { columns, rows } = deckToTable(deck);
  const heading = columns.map(({ header }) => header);
  const workbook = async (sheets) =>
    bytesOf(
      await writeExcelFile(
        Object.entries(sheets).map(([sheet, data]) => ({ sheet, data })),
      ).toBlob(),
    );

  it('is read on every sheet, each with its own title, heading and margin', async () => {
    const { cards, skipped } = await readDeckFile(
      await workbook({
        Notes: [[1, 'Buy paper']],
        Red: [['Red cards'], [], heading, rows[0], [], rows[1].map(String)],
        Blue: [[null, ...rows[2].with(13, null)]],
      }),
    );
    expect(checkDeck(cards)).toEqual({ cards: deck, faults: [], twins: [] });
    expect(cards.map(({ source }) => `${source.sheet} ${source.line}`)).toEqual([
      'Red 4',
      'Red 6',
      'Blue 1',
    ]);
    expect(skipped.map(({ text }) => text)).toEqual(['1 Buy paper', 'Red cards']);
  });

  it('that understates its size is refused', async () => {
    const parts = unzipSync(await workbook({ Cards: rows }));
    const zip = Buffer.from(zipSync({ 'padding.xml': new Uint8Array(2 ** 20), ...parts }));
    zip.writeUInt32LE(10, zip.indexOf('PK\x01\x02') + 24);
    await expect(readDeckFile(zip)).rejects.toThrow('damaged');
  });

  it.each([
    ['unpacks to too much', (xml) => xml + ' '.repeat(17 * 2 ** 20), 'more than 16 MB'],
    ['has a value far out', (xml) => xml.replace('r="Z3"', 'r="XFD1048576"'), 'below row 9,999'],
    ['has lost a part', () => '', 'damaged'],
  ])('that %s is refused', async (_, change, cause) => {
    const parts = unzipSync(await workbook({ Cards: rows }));
    const name = 'xl/worksheets/sheet1.xml';
    parts[name] = strToU8(change(strFromU8(parts[name])));
    await expect(readDeckFile(zipSync(parts, { level: 1 }))).rejects.toThrow(cause);
  });
});
