import { describe, expect, it } from 'vitest';
import { builtInDeck } from '../cards';
import { describeRefusal } from '../refusals';
import { checkDeck, readDeckText } from '.';

const FACES = builtInDeck().map(({ face }) => face);
const deckOf = (numbers, first = 0) =>
  numbers.map((number, at) => ({ number, face: FACES[first + at] }));
const DECK = deckOf([12, 3, 250]);

const rowsOf = ({ face }) => [0, 5, 10, 15, 20].map((start) => face.slice(start, start + 5));
const columnsOf = (card) => [0, 1, 2, 3, 4].map((at) => rowsOf(card).map((row) => row[at]));
const grid = (card) => JSON.stringify(rowsOf(card));
const letters = (card) => columnsOf(card).map((column, at) => `${'BINGO'[at]}: [${column}]`);
const object = (card) => `{ id: ${card.number}, ${letters(card).join(', ')} }`;
const each = (shape, separator = '\n', deck = DECK) => deck.map(shape).join(separator);
const list = (shape = object, deck = DECK) => `[\n${each(shape, ',\n', deck)}\n]`;
const drawn = (card) => rowsOf(card).join('\n');
const BALLS = Array.from({ length: 75 }, (_, at) => at + 1);

const cardsIn = (text, choice) => checkDeck(readDeckText(text, choice).cards);

describe('the same deck is read from', () => {
  it.each(
    Object.entries({
      'a named free cell': `const c = ${list().replaceAll(',0,', ',Cell.FREE_SPACE,')}`,
      'a Map': `const c = new Map<number, Grid>(${list((card) => `[${card.number}, ${grid(card)}]`)})`,
      'a place for each card': each((card) => `cards[${card.number}] = ${grid(card)};`),
      calls: `function fill() {\n${each((card) => `cards.push(${object(card)})`, ';\n')};\n}`,
      'calls with a number': each((card) => `addCard(${card.number}, ${grid(card)});`),
      'a switch': `function get(id) { switch (id) {\n${each((card) => `case ${card.number}: return ${grid(card)};`)} } }`,
      conditions: each((card) => `if (id === ${card.number}) { return ${grid(card)}; }`),
      'comments that number the grids': `x = ${list((card) => `// Card #${card.number}\n${grid(card)}`)}`,
      'comments after the grids': `x = [\n${each((card) => `${grid(card).replaceAll('],', '],\n')}, // ${card.number}`)}\n]`,
      'comments with more to say': `// card 100\nx = ${list((card) => `// Card ${card.number} (red)\n${grid(card)}`)}`,
      'a line above each grid': each((card) => `Card ${card.number}\n${grid(card)}`),
      'a cast to a union': `x = ${list((card) => `{ id: ${card.number}, grid: ${grid(card)} as (number | 'F')[][] }`)}`,
      'minus one for the free cell': `x = ${list().replaceAll(',0,', ',-1,')}`,
      'a typed line to a letter': each(
        (card) => `Card ${card.number}\n${letters(card).join('\n').replace(/[[\]]/g, '')}`,
      ),
      'SQL on one line': `BEGIN; ${each((card, at) => `INSERT INTO ${at ? 'cards' : 'CARDS'} VALUE (${card.number}, '${grid(card)}');`, ' ')}`,
      'PostgreSQL with an identity': `INSERT INTO users OVERRIDING SYSTEM VALUE VALUES (1, 'A');\n${each((card) => `INSERT INTO public.cards OVERRIDING SYSTEM VALUE VALUES (${card.number}, '${grid(card)}');`)}`,
      'SQL Server': each(
        (card) =>
          `INSERT [dbo].[Cards] ([Id], [Grid]) VALUES (${card.number}, N'${grid(card)}')\nGO`,
      ),
      'a key to a row': list(
        (card) =>
          `{no: ${card.number}, ${rowsOf(card).map((row, at) => `row${at + 1}: [${row}]`)}}`,
      ),
      'JSON in a string': `const c = JSON.parse('${JSON.stringify(DECK.map((card) => ({ id: card.number, card: rowsOf(card) })))}');`,
      'grids in strings': JSON.stringify(
        DECK.map((card) => ({ id: card.number, face: grid(card) })),
      ),
      'a script in a page': `<html><h1>Abebe's hall</h1>\n<script>\nvar cards = ${list()};\n</script></html>`,
      'a program with a board': `const BOARD = [${BALLS}];\nconst cards = ${list()};`,
      'a state with called balls': `export default { called: [${BALLS}], cards: ${list()} }`,
      'curled quotes': list((card) => `{“id”: ${card.number}, “grid”: ${grid(card)}}`),
      'entries with no braces': each((card) => `${card.number}: { ${letters(card)} },`),
      'a fence on the lines of its code': `\`\`\`json ${list()}\`\`\``,
      'CSV in a fence': `Sure:\n\`\`\`csv\n${each((card) => `${card.number},${card.face}`)}\n\`\`\``,
      'CSV under a comment': `// ours\n${each((card) => `${card.number},${card.face}`)}`,
      'a table of a database as CSV': each(
        (card) =>
          `${card.number},"{${letters(card)
            .join()
            .replace(/[BINGO]/g, '""$&""')}}"`,
      ),
      'a script that fills a database': `const cards = ${list()};\ndb.run(\`\nINSERT INTO cards VALUES (?)\`);`,
      'SQL without columns': `INSERT INTO cards VALUES ${each((card) => `(${card.number}, '${grid(card)}', NOW())`, ',')}`,
      'SQL with a column to a letter': each(
        (card, at) =>
          `insert into "public"."cards" (id, card_no, b, i, n, g, o) values (${at + 1}, ${card.number}, ${columnsOf(card).map((column) => `'{${column}}'::int[]`)}) on conflict do nothing;`,
      ),
      'SQL arrays beside a table of games': `INSERT INTO games VALUES (1, '${BALLS}');\nINSERT INTO cards (id, face) VALUES ${each((card) => `(${card.number}, ARRAY${grid(card)})`, ',')};`,
      'grids under their numbers': each((card) => `${card.number}\nB,I,N,G,O\n${drawn(card)}`),
      'grids under other words': each((card) => `Red ${card.number}\n${drawn(card)}\n`),
      'grids with their numbers on the left': each((card) =>
        rowsOf(card)
          .map((row) => `${card.number},${row}`)
          .join('\n'),
      ),
      'grids with a line to a letter': each(
        (card) =>
          `Card ${card.number}\n${columnsOf(card)
            .map((column, at) => `${'BINGO'[at]},${column}`)
            .join('\n')}`,
      ),
      'Markdown tables': each(
        (card) =>
          `Card ${card.number}\n\n| B | I | N | G | O |\n|---|---|---|---|---|\n${rowsOf(card)
            .map((row) => `| ${row.join(' | ')} |`)
            .join('\n')}\n`,
      ),
      'a table over sums with no name': `${each((card) => `${card.number},${card.face}`)}\n,${FACES[0].map((ball, at) => ball + FACES[1][at] + FACES[2][at])}`,
    }),
  )('%s', (_, text) => {
    expect(cardsIn(text)).toEqual({ cards: DECK, faults: [], twins: [] });
  });
});

it.each([
  list(grid),
  `const byNumber = [null, ${each(grid, ',')}]`,
  list((card) => `{ colour: 'red', made: '2026-01-02', grid: ${grid(card)} }`),
  each((card) => card.face.join()),
  each((card) => card.face.filter(Boolean).join(' ')),
  `B,I,N,G,O\n${each(drawn)}`,
  [0, 1, 2, 3, 4].map((row) => each((card) => rowsOf(card)[row].join('\t'), '\t')).join('\n'),
])('cards with no number are numbered in order, and the reading says so: case %#', (text) => {
  const { cards, isNumberedInOrder } = readDeckText(text);
  expect([checkDeck(cards).cards, isNumberedInOrder]).toEqual([deckOf([1, 2, 3]), true]);
});

describe('two decks in one file are a question', () => {
  const other = deckOf([12, 3], 3);
  const table = (deck) => each((card) => `${card.number},${card.face}`, '\n', deck);
  const insert = (name, deck) =>
    `INSERT INTO ${name} VALUES ${each((card) => `(${card.number}, '${grid(card)}')`, ',', deck)};`;

  it.each([
    [`const RED = ${list()};\nconst blue: Card[] = ${list(object, other)};`, ['RED', 'blue']],
    [`{ red: ${list()}, blue: ${list(object, other)} }`, ['red', 'blue']],
    [`${insert('red', DECK)}\n${insert('blue', other)}`, ['red', 'blue']],
    [`${table(DECK)}\n\n${table(other)}`, ['', '']],
  ])('case %#', (text, [first, second]) => {
    const decks = [
      expect.objectContaining({ name: first, count: 3 }),
      expect.objectContaining({ name: second, count: 2 }),
    ];
    expect(() => readDeckText(text)).toThrow(expect.objectContaining({ decks }));
    expect(cardsIn(text, 1).cards).toEqual(DECK);
    expect(cardsIn(text, 2).cards).toEqual(other);
    expect(readDeckText(text, 'all').cards).toHaveLength(5);
  });

  it('also where they share no number, or have none', () => {
    const apart = `a = ${list()}; b = ${list(object, deckOf([7, 8], 3))}`;
    expect(() => readDeckText(apart)).toThrow('holds 2 decks');
    expect(() => readDeckText(`[${list(grid)}, ${list(grid, other)}]`)).toThrow('holds 2 decks');
  });
});

it.each([
  [`x = ${list().replace('B: [', 'B: [9,')}`, '2: Card 12 has 26 cells'],
  [`${each(object, ',\n')},\n{ id: 9, B: [] }`, '4: Card 9 has 0 cells'],
  [`${each((card) => `card${card.number} = ${grid(card)}`)}\ncard9 = [[1, 2]]`, '4: Card 9 has 2'],
  [`x = ${list(object, deckOf([1, 2, 1]))}`, '2: Card 1 has the same card number'],
  [
    `1\n${rowsOf(DECK[0]).slice(0, 4).join('\n')}\n\n2\n${drawn(DECK[1])}`,
    '2: Card 1 has no number',
  ],
  [`Card 1\n${drawn(DECK[0])}\n\n${drawn(DECK[1])}`, '8: Card ? needs a card number'],
  [
    `// card 100\nx = ${list((card, at) => `${at < 2 ? `// Card ${card.number}` : ''}\n${grid(card)}`)}`,
    '8: Card ? needs a card number',
  ],
])('a faulty card is named, with its line: case %#', (text, fault) => {
  const { cards } = readDeckText(text);
  const [{ index, reason }] = checkDeck(cards).faults;
  expect(`${cards[index].source.line}: ${describeRefusal(reason)}`).toContain(fault);
});

it.each([
  [`x = ${list().replace('},\n', '}\n')}`, 'broken at line 3, column 1, at “{”'],
  [`x = ${list().replace('\n]', ',\n...more]')}`, 'broken at line 5, column 1, at “...”'],
  [`x = ${list().replace('id: 3', 'id: n + 1')}`, 'broken at line 3, column 9, at “+”'],
  [`x = ${list().replace('\n]', ',\nmake(() => 4)]')}`, 'broken at line 5, column 9, at “=>”'],
  [`x = ${list().replace('id: 3', 'id: "3')}`, 'broken at line 3, column 7'],
  [`\nx = ${list().slice(0, -1)}`, 'The “[” on line 2 is never closed'],
  [each(object, ',\n').replace('{ id: 3', 'id: 3'), 'broken at line 2'],
  [list((card) => `{ sn: ${card.number}, box: 1, grid: ${grid(card)} }`), 'whether “sn” or'],
  ['const cards = Array.from({ length: 100 }, makeCard);', 'No cards are written out'],
  [`INSERT INTO c VALUES oops\n(1, '${grid(DECK[0])}');`, 'line 1, column 22, at “oops”'],
  ["INSERT INTO users VALUES (1, 'Abebe');", 'No table in this SQL'],
  [`INSERT INTO c (id, face) VALUES\n(1, 2, '${grid(DECK[0])}');`, 'row on line 2 has 3 values'],
  [`INSERT INTO c VALUES\n(1, '${grid(DECK[0])});`, 'quotation mark on line 2'],
  [`INSERT INTO c VALUES\n(1, '${grid(DECK[0])}'),\n2, '${grid(DECK[1])}');`, 'broken at line 3'],
  ...['(2, FACE);', 'UPDATE c SET face = FACE;', 'INSERT INTO c SET id = 2, face = FACE;'].map(
    (rest) => [
      `INSERT INTO c VALUES (1, '${grid(DECK[0])}');\n${rest.replace('FACE', `'${grid(DECK[1])}'`)}`,
      'broken at line 2',
    ],
  ),
  [`${drawn(DECK[0])}\n\n${rowsOf(DECK[1])[0]}`, 'Line 7 has numbers that belong to no card'],
  [each((card) => `${drawn(card)}\nCard ${card.number}`), 'Line 18 has numbers that belong to no'],
  [`x = ${'{a:'.repeat(100_000)}`, 'line 1 are nested more than 64 levels'],
  [`x = ${'{a:'.repeat(12)}${list()}${'}'.repeat(12)}`, 'nested more than 12 levels'],
  [`INSERT INTO c VALUES ${'('.repeat(100_000)}`, 'nested more than 64 levels'],
])('a program is refused with its cause: case %#', (text, cause) => {
  expect(() => readDeckText(text)).toThrow(cause);
});
