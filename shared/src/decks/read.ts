import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { CELL_COUNT, MAX_DECK_SIZE, SIDE } from '../cards';
import { refusal } from '../refusals';
import { chooseDeck, type DeckChoice } from './choose-deck';
import { numberedFrom, shortened, type DraftCard, type FileContents, type Reading } from './draft';
import { DeckFileError } from './file-error';
import { MAX_FILE_BYTES, MAX_FILE_MB } from './limits';
import { readText } from './read-text';
import { cardNumberOf } from './spelling';

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

/** To be asked before a file is loaded at all. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new DeckFileError(refusal('deckFileTooLarge', MAX_FILE_MB));
}

/** A field that may hold the cards' numbers, where the one that was taken may only count rows. */
function rivalNumbering(cards: readonly DraftCard[]): string | undefined {
  const taken = cards.map(({ number }) => cardNumberOf(number));
  return Object.keys(cards[0]?.otherNumbers ?? {}).find((name) => {
    const numbers = cards.flatMap(({ otherNumbers }) => otherNumbers?.[name] ?? []);
    // Only most values need to fit, so that one typing mistake does not rule the field out.
    const isDistinct = new Set(numbers).size > Math.max(1, 0.8 * cards.length);
    return isDistinct && numbers.some((number, index) => number !== taken[index]);
  });
}

const isPartOfCard = ({ doubt }: DraftCard): boolean =>
  doubt?.code === 'cellCount' && doubt.count < CELL_COUNT - SIDE;

function readingOf({ parts, skipped }: FileContents, choice?: DeckChoice): Reading {
  const given = chooseDeck(parts, choice);
  const isNumberedInOrder = given.every(({ number }) => number === '');
  const cards = isNumberedInOrder ? numberedFrom(1, given) : given;
  if (cards.length === 0) throw new DeckFileError(refusal('noCardsFound'));
  if (cards.length >= SIDE && cards.every(isPartOfCard)) {
    throw new DeckFileError(refusal('noWholeCard'));
  }
  if (cards.length > MAX_DECK_SIZE) throw new DeckFileError(refusal('tooManyCards', MAX_DECK_SIZE));
  const rival = rivalNumbering(cards);
  if (rival !== undefined) throw new DeckFileError(refusal('twoNumberings', shortened(rival)));
  return { cards, skipped, ...(isNumberedInOrder && { isNumberedInOrder }) };
}

/** Throws a `SeveralDecksError` where the text needs a `choice` and has none. */
export function readDeckText(text: string, choice?: DeckChoice): Reading {
  checkFileSize(text.length);
  if (text.includes('\0')) throw new DeckFileError(refusal('notText'));
  return readingOf(readText(text), choice);
}

/** For a page, while its user looks for the file. `readDeckFile` asks again and reports a failure. */
export function preloadWorkbookReader(): void {
  import('./read-workbook').catch(() => undefined);
}

/** Goes by the content, since a file's name often says something else. */
export async function readDeckFile(bytes: Uint8Array, choice?: DeckChoice): Promise<Reading> {
  checkFileSize(bytes.length);
  if (!ZIP_SIGNATURE.every((byte, at) => bytes[at] === byte)) {
    // UTF-8, or the UTF-16 of Excel's "Unicode Text" where a byte-order mark says so.
    return readDeckText(legacyHookDecode(bytes), choice);
  }
  const { readWorkbook } = await import('./read-workbook');
  return readingOf(await readWorkbook(bytes), choice);
}
