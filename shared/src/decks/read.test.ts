import { describe, expect, it } from 'vitest';
import { builtInDeck, cardToWire } from '../cards';
import { describeRefusal } from '../refusals';
import { checkDeck, MAX_FILE_BYTES, readDeckFile, readDeckText } from '.';

// Out of order and with gaps, since a file's order must be kept.
const DECK = [12, 3, 99_999].map((number, index) => ({ number, face: builtInDeck()[index].face }));
const CELL_NAMES = [...'bingo'].flatMap((letter) => [1, 2, 3, 4, 5].map((row) => letter + row));

const inFives = (cells) => [0, 5, 10, 15, 20].map((start) => cells.slice(start, start + 5));
const byRow = ({ face }, free = 0) => face.map((ball) => ball || free);
const byColumn = (card, free = 0) =>
  [0, 1, 2, 3, 4].flatMap((column) => inFives(byRow(card, free)).map((row) => row[column]));
const named = (card) => Object.fromEntries(CELL_NAMES.map((n, at) => [n, byColumn(card)[at]]));
const json = (shape) => JSON.stringify(DECK.map(shape));
const keyed = (shape) =>
  `{${DECK.map((card) => `"${card.number}": ${JSON.stringify(shape(card))}`).join(',\n')}}`;
const lines = (shape) => DECK.map(shape).join('\n');
const rows = (free = 0) => lines((card) => [card.number, ...byColumn(card, free)].join());

const HEADING = ['card', ...CELL_NAMES].join();
const CSV = `${HEADING}\n${rows()}`;
const without = (column, text) =>
  text.replace(/.+/g, (line) => line.split(',').toSpliced(column, 1).join());

const counted = (text) =>
  text
    .split('\n')
    .map((line, at) => `${at + 1},${line}`)
    .join('\n');

function faultsOf(text) {
  const { cards } = readDeckText(text);
  const { faults, twins } = checkDeck(cards);
  return [...faults, ...twins].map(
    ({ index, reason }) => `${cards[index].source.line}: ${describeRefusal(reason)}`,
  );
}

describe('the same deck is read from', () => {
  it.each(
    Object.entries({
      'the API’s own form': json(cardToWire),
      'an array for each letter': json((card) => ({
        Board: card.number,
        ...cardToWire(card).numbers,
      })),
      'a field for each cell': json((card) => ({ cardId: String(card.number), ...named(card) })),
      'cell fields among others': json((card) => ({
        ...{ _id: 'a1', id: 1, made: '2026-01-02T10:11:12Z', owner: { id: 4 } },
        ...{ cartela_no: card.number, ...named(card) },
      })),
      'flat lists by row': keyed((card) => byRow(card)),
      'flat lists by column': keyed((card) => byColumn(card, null)),
      'grids that turn card by card': json((card, at) => ({
        id: card.number,
        card: inFives(at === 1 ? byRow(card) : byColumn(card)),
      })),
      'a grid without its centre': keyed((card) =>
        inFives(byColumn(card)).map((l) => l.filter(Boolean)),
      ),
      'numbers as strings': keyed((card) => byRow(card, 'Free').map(String)),
      'JSON rows': json((card) => [card.number, ...byRow(card)]),
      'a wrapped list': `{"id": 9, "name": "Ours", "cards": ${json(cardToWire)}}`,
      'a wrapped map': `{"data": {"cards": ${keyed((card) => byRow(card))}}}`,
      'JSON with a comment and a last comma': `// ours\n${json(cardToWire).slice(0, -1)},]`,
      CSV,
      'a byte-order mark and CRLF': `\ufeff${CSV.replaceAll('\n', '\r\n')}\r\n`,
      'carriage returns alone': CSV.replaceAll('\n', '\r'),
      'semicolons under a sep= line': `sep=;\n${CSV.replaceAll(',', ';')}`,
      tabs: CSV.replaceAll(',', '\t'),
      quotes: CSV.replace(/[^,\n]+/g, '"$&"'),
      'spaces around cells': CSV.replaceAll(',', ' ,\u00a0'),
      'trailing separators': CSV.replace(/$/gm, ',,'),
      'a margin of empty columns': rows().replace(/^/gm, ',,'),
      capitals: `${HEADING.toUpperCase()}\n${rows('FREE')}`,
      'titles and empty rows': `2026 cards; Abebe, Adama\n,,,\n\n${CSV.replaceAll('\n', '\n,,\n')}`,
      'a heading on every page': lines((card) => `${HEADING}\n${[card.number, ...byColumn(card)]}`),
      'cells named row by row': `no,${byColumn({ face: CELL_NAMES })}\n${lines((card) => [card.number, ...byRow(card)])}`,
      'a row count before the number': `No,${HEADING},note\n${rows().replace(/.+/g, '1,$&,torn')}`,
      'the number last': CSV.replace(/^(\w+),(.*)$/gm, '$2,$1'),
      'an Amharic heading': `ካርቴላ ቁጥር,${['ቢ', 'አይ', 'ኤን', 'ጂ', 'ኦ'].flatMap((l) => [1, 2, 3, 4, 5].map((n) => l + n))}\n${rows('ነፃ')}`,
      'a heading of unknown words': `መለያ,${CELL_NAMES.map((_, at) => `ሳጥን ${at + 1}`)}\n${rows()}`,
      'a heading that counts the cells': `card,${CELL_NAMES.map((_, at) => at + 1)}\n${rows()}`,
      'a column for each letter': `Card,B,I,N,G,O\n${lines((card) => [card.number, ...inFives(byColumn(card)).map((l) => `"${l.join(', ')}"`)])}`,
      'a row count and an Amharic number': `ተ.ቁ,የካርቴላው ቁጥር,${CELL_NAMES}\n${counted(rows())}`,
      'a price beside an id': `id,${CELL_NAMES},price\n${rows().replace(/$/gm, ',10')}`,
      'a database’s key beside an id': json((card) => ({
        _id: 'a1',
        id: card.number,
        ...named(card),
      })),
      'a date above the heading': `[Our cards]\n25,12,2026,10,30\n${CSV}`,
      'merged letters over a count': `card,B,,,,,I,,,,,N,,,,,G,,,,,O,,,,\n${',1,2,3,4,5'.repeat(5)}\n${rows()}`,
      'a letter over every cell': `card,${CELL_NAMES.map(([letter]) => letter)}\n${rows()}`,
      'JSON inside a cell': lines(
        (card) => `Card-${card.number}\t${JSON.stringify(inFives(byRow(card, 'FREE')))}`,
      ),
      'rows typed between slashes': lines(
        (card) => `${card.number}: ${inFives(byRow(card, '—')).join(' / ')}.`,
      ),
      'no heading': rows('*'),
      'an empty free cell': `${HEADING}\n${rows('')}`,
      'no column for the free cell': without(13, CSV),
      'neither heading nor free cell': without(13, rows()),
      'leading zeros': `${HEADING}\n${rows().replace(/\b\d\b/g, '0$&')}`,
      'decimal points': `${HEADING}\n${rows().replace(/\d+/g, '$&.0')}`,
      'decimal commas': rows().replaceAll(',', ';').replace(/\d+/g, '$&,0'),
      'typed lines': lines((card) => `${card.number}:${byRow(card, 'free')}`),
      'typed lines with an empty centre': lines(
        (card) => `${card.number}: ${byRow(card, '').join(', ')}`,
      ),
      'lines typed with spaces': lines(
        (card) => ` Card ${card.number}) ${byRow(card, '*').join('  ')} `,
      ),
      'lines typed in Amharic': lines(
        (card) => `ካርቴላ ${card.number}፡ ${byRow(card, 'ነጻ').join('፣ ')}`,
      ),
    }),
  )('%s', async (_, text) => {
    const { cards } = await readDeckFile(new TextEncoder().encode(text));
    expect(checkDeck(cards)).toEqual({ cards: DECK, faults: [], twins: [] });
  });
});

it.each([
  [
    'Excel’s Unicode Text',
    Buffer.from(`\ufeffካርቴላ,${CELL_NAMES}\r\n${rows('ነፃ')}`.replaceAll(',', '\t'), 'utf16le'),
  ],
  ['Excel’s plain CSV', Buffer.from(`Café\r\n${CSV}`, 'latin1')],
])('the same deck is read from %s', async (_, bytes) => {
  const { cards } = await readDeckFile(bytes);
  expect(checkDeck(cards)).toEqual({ cards: DECK, faults: [], twins: [] });
});

describe('a faulty card is named, with its line', () => {
  const [first, second] = DECK.map((card) => byRow(card));
  const typed = (cells, number = 8) => `Our cards\n\n1:${second}\n${number}:${cells}`;
  const field = JSON.stringify(named(DECK[0])).slice(1, -1);

  it.each([
    [typed(first.with(5, 17)), '4: Card 8 has 17 under B, in row 2. B takes 1 to 15.'],
    [typed(first.with(4, '6O')), '4: Card 8 has 6O under O, in row 1. O takes 61 to 75.'],
    [typed(first.with(0, 7.5)), '4: Card 8 has 7.5 under B, in row 1. B takes 1 to 15.'],
    [typed(first.with(1, '')), '4: Card 8 has no number under I, in row 1.'],
    [typed(first.with(5, 7)), '4: Card 8 has 7 twice under B.'],
    [typed(first.with(12, 33)), '4: Card 8 has 33 in the centre, which must be free.'],
    [typed([...first, 66]), '4: Card 8 has 26 cells. It needs 25, counting the free one.'],
    [typed(first.slice(1)), '4: Card 8 has 24 cells. It needs 25, counting the free one.'],
    [typed([7, 22]), '4: Card 8 has 2 cells. It needs 25, counting the free one.'],
    [typed(second), '4: Card 8 has the same face as card 1.'],
    [typed(first, 0), '4: Card 0 needs a card number: a whole number from 1 to 99999.'],
    [typed(first, 100_000), '4: Card 100000 needs a card number: a whole number from 1 to 99999.'],
    [`1.000,${first}`, '1: Card 1.000 needs a card number: a whole number from 1 to 99999.'],
    [`1,${second}\n,${first}`, '2: Card ? needs a card number: a whole number from 1 to 99999.'],
    [`"Two\nlines"\n${CSV},70`, '6: Card 99999 has 26 cells. It needs 25, counting the free one.'],
    [
      `[\n{"id": 8, ${field}, "B1": 1}]`,
      '2: Card 8 is unclear: “b1” gives its number or its cells a second time.',
    ],
    [
      `[{"id": 8, "id": 9, ${field}}]`,
      '1: Card 8 is unclear: “id” gives its number or its cells a second time.',
    ],
    [
      `{"9": {"id": 8, ${field}}}`,
      '1: Card 8 is unclear: “id” gives its number or its cells a second time.',
    ],
    [
      `[{"id": 8, "card": [${first}], "card": [${second}]}]`,
      '1: Card 8 is unclear: “card” gives its number or its cells a second time.',
    ],
    [
      JSON.stringify({ 8: [first.slice(0, 6), first.slice(6, 10), ...inFives(first).slice(2)] }),
      '1: Card 8 is not written as five lines of five cells.',
    ],
    [
      `[{"id": 8, "card": [${first}], "card": [1, 2]}]`,
      '1: Card 8 is unclear: “card” gives its number or its cells a second time.',
    ],
    [
      `8: ${first.join('-')}\n1:${second}`,
      '1: Card 8 has 1 cell. It needs 25, counting the free one.',
    ],
    [`8: 7, free\n1:${second}`, '1: Card 8 has 2 cells. It needs 25, counting the free one.'],
    [
      `${HEADING.replace('n3', 'FREE')}\n8,${byColumn(DECK[0], 33)}`,
      '2: Card 8 has 33 in the centre, which must be free.',
    ],
    [`{"1": [${second}],\n"8": []}`, '2: Card 8 has 0 cells. It needs 25, counting the free one.'],
  ])('case %#', (text, fault) => {
    expect(faultsOf(text)).toEqual([fault]);
  });

  it('as are both cards under a JSON key that is given twice', () => {
    expect(faultsOf(`{\n"5": [${first}],\n"05": [${second}],\n"5": [${byRow(DECK[2])}]}`)).toEqual(
      [2, 3, 4].map((line) => `${line}: Card 5 has the same card number as another card.`),
    );
  });

  it('and a line that is no card is listed', () => {
    expect(readDeckText(`Our cards\n${CSV}\n\nCounted by Almaz`).skipped).toEqual([
      { line: 1, text: 'Our cards' },
      { line: 7, text: 'Counted by Almaz' },
    ]);
  });
});

describe('a file is refused with its cause', () => {
  const many = Array.from({ length: 1001 }, (_, index) => [index + 1, ...DECK[0].face]);

  it.each([
    ['', 'No cards were found'],
    [HEADING, 'No cards were found'],
    ['[]', 'No cards were found'],
    [`No,Printed as,${CELL_NAMES}\n${counted(rows())}`, 'whether “printedas” or another'],
    [`No,,${CELL_NAMES}\n${counted(rows())}`, 'whether “?” or another'],
    [
      json((card, at) => ({ id: at + 1, name: `Card ${card.number}`, ...named(card) })),
      '“name” or',
    ],
    [`{"cards": ${json(cardToWire)},\n"cards": []}`, '“cards” is given a second time on line 2'],
    [
      lines((card) => `${card.number},${byRow(card).slice(0, 9)}\n`.repeat(2)),
      'No line holds a whole',
    ],
    [CSV.replace('b2', 'B1'), 'heading on line 1 has b1 twice'],
    [CSV.replace('\n3,', '\n"3,'), 'quotation mark on line 3'],
    ['[\n{"id": 1 "card": []}]', 'broken at line 2, column 10'],
    ['['.repeat(100_000), 'nested more than 12 levels'],
    [many.join('\n'), 'at most 1,000 cards'],
    [JSON.stringify(many), 'at most 1,000 cards'],
    [`[${'1,'.repeat(300_000)}1]`, 'more than 500,000 words'],
    ['\n'.repeat(70_000), 'at most 70,000 lines'],
    [`\n${many.join()}`, 'Line 2 is longer than 2,000 characters'],
    [' '.repeat(MAX_FILE_BYTES + 1), 'at most 4 MB'],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0, 0), 'save it as “Excel Workbook (.xlsx)”'],
    [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0), 'damaged'],
  ])('case %#', async (content, cause) => {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    await expect(readDeckFile(bytes)).rejects.toThrow(cause);
  });
});
