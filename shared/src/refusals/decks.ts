const count = (number: number): string => number.toLocaleString('en-US');

/** The refusals that an owner can meet over cards. `card` is its number as it was written. */
export const DECK_REFUSALS = {
  wrongNumber: (
    card: string,
    text: string,
    letter: string,
    row: number,
    min: number,
    max: number,
  ) => `Card ${card} has ${text} under ${letter}, in row ${row}. ${letter} takes ${min} to ${max}.`,
  emptyCell: (card: string, letter: string, row: number) =>
    `Card ${card} has no number under ${letter}, in row ${row}.`,
  ballTwice: (card: string, ball: number, letter: string) =>
    `Card ${card} has ${ball} twice under ${letter}.`,
  centreNotFree: (card: string, text: string) =>
    `Card ${card} has ${text} in the centre, which must be free.`,
  cellCount: (card: string, cells: number) =>
    `Card ${card} has ${cells} ${cells === 1 ? 'cell' : 'cells'}. It needs 25, counting the free one.`,
  unevenLines: (card: string) => `Card ${card} is not written as five lines of five cells.`,
  givenTwice: (card: string, name: string) =>
    `Card ${card} is unclear: “${name}” gives its number or its cells a second time.`,
  badCardNumber: (card: string, max: number) =>
    `Card ${card} needs a card number: a whole number from 1 to ${max}.`,
  cardNumberTwice: (card: string) => `Card ${card} has the same card number as another card.`,
  twinFace: (card: string, twin: string) => `Card ${card} has the same face as card ${twin}.`,

  deckFileTooLarge: (megabytes: number) => `A deck file can be at most ${megabytes} MB.`,
  unpacksTooLarge: (megabytes: number) =>
    `The workbook unpacks to more than ${megabytes} MB. Copy the cards into a new one.`,
  farCell: (rows: number) =>
    `The workbook has a value below row ${count(rows)} or right of column ZZ. Copy the cards into a new one.`,
  tooManyCards: (max: number) => `A deck can have at most ${count(max)} cards.`,
  lineTooLong: (line: number, max: number) =>
    `Line ${line} is longer than ${count(max)} characters. Put each card on a line of its own.`,
  tooManyLines: (max: number) => `A deck file can have at most ${count(max)} lines of text.`,
  jsonTooDeep: (levels: number) => `The JSON is nested more than ${levels} levels deep.`,
  brokenJson: (line: number, column: number) =>
    `The JSON is broken at line ${line}, column ${column}. Look there for a missing comma, quote or bracket.`,
  strayQuote: (line: number) => `A quotation mark on line ${line} is out of place or never closed.`,
  headingTwice: (name: string, line: number) => `The heading on line ${line} has ${name} twice.`,
  notText: () =>
    'The file is neither text nor an .xlsx workbook. In Excel, save it as “Excel Workbook (.xlsx)” without a password, or as “CSV UTF-8”.',
  brokenWorkbook: () =>
    'The file is damaged, or is not an .xlsx workbook. Save it again as “Excel Workbook (.xlsx)”.',
  noCardsFound: () => 'No cards were found. Put each on one line: its number, then its 25 cells.',
  noWholeCard: () =>
    'No line holds a whole card. Put each on one line: its number, then its 25 cells.',
  twoNumberings: (name: string) =>
    `It is not clear whether “${name}” or another column or key holds the card numbers. Name the right one “card”.`,
  keyTwice: (name: string, line: number) =>
    `The key “${name}” is given a second time on line ${line}.`,
  noCardNumbers: () =>
    'It is not clear which number each card has. Give the numbers in a column or key named “card”.',

  deckChanged: () => 'Someone else changed the deck meanwhile. Nothing was saved.',
  deckNotFound: () => 'This hall has no such deck.',
} satisfies Record<string, (...args: never[]) => string>;
