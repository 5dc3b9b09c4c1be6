import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { checkDeck, deckToJson, MAX_FILE_BYTES, readDeckFile } from '@bingo-hall/shared/decks';
import { SeveralDecksError, type DeckChoice, type Source } from '@bingo-hall/shared/decks';
import { describeRefusal } from '@bingo-hall/shared/refusals';
import { Command, InvalidArgumentError } from 'commander';
import { typedPath } from './typed-path';

function report(file: string, source: Source | undefined, message: string): void {
  const place = [file, source?.sheet && `sheet ${source.sheet}`, source && `line ${source.line}`];
  // A file's own text must not be able to steer the terminal.
  console.error(`${place.filter(Boolean).join(', ')}: ${message}`.replace(/\p{Cc}/gu, '\ufffd'));
}

async function isSound(file: string, choice?: DeckChoice): Promise<boolean> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(typedPath(file), { end: MAX_FILE_BYTES }));
  const reading = await readDeckFile(bytes, choice);
  const { cards, faults, twins } = checkDeck(reading.cards);
  const all = [...faults, ...twins].sort((a, b) => a.index - b.index);

  if (reading.isNumberedInOrder) {
    report(file, undefined, 'The cards have no numbers, so they are numbered in order from 1.');
  }
  for (const skipped of reading.skipped) {
    report(file, skipped, `Skipped, as it is not a card: ${skipped.text}`);
  }
  for (const { index, reason } of all) {
    report(file, reading.cards[index]?.source, describeRefusal(reason));
  }
  if (all.length === 0) process.stdout.write(deckToJson(cards));
  return all.length === 0;
}

function reportDecks(file: string, { decks }: SeveralDecksError): void {
  for (const [index, { name, count, source }] of decks.entries()) {
    report(file, source, `--deck ${index + 1} reads ${name || 'the deck here'} (cards: ${count}).`);
  }
  report(file, undefined, '--deck all reads them as one.');
}

function deckChoiceOf(typed: string): DeckChoice {
  if (typed === 'all') return typed;
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give the place of a deck in its file, such as 2, or "all".');
}

async function checkFile(file: string, { deck }: { deck?: DeckChoice }): Promise<void> {
  try {
    if (!(await isSound(file, deck))) process.exitCode = 1;
  } catch (error) {
    report(file, undefined, error instanceof Error ? error.message : String(error));
    if (error instanceof SeveralDecksError) reportDecks(file, error);
    process.exitCode = 1;
  }
}

export function deckCommand(): Command {
  const deck = new Command('deck').description('Work with a file of cards');
  deck
    .command('check')
    .description('Print the cards of a file as JSON, or list every fault and exit 1')
    .argument('<file>', '.xlsx, CSV, typed lines, JSON, source code or an SQL dump')
    .option('--deck <place>', 'which deck of several to read: 1, 2… or all', deckChoiceOf)
    .action(checkFile);
  return deck;
}
