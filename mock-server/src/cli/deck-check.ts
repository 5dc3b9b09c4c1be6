import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { checkDeck, deckToJson, MAX_FILE_BYTES, readDeckFile } from '@bingo-hall/shared/decks';
import type { Source } from '@bingo-hall/shared/decks';
import { describeRefusal } from '@bingo-hall/shared/refusals';
import { Command } from 'commander';
import { typedPath } from './typed-path';

function report(file: string, source: Source | undefined, message: string): void {
  const place = [file, source?.sheet && `sheet ${source.sheet}`, source && `line ${source.line}`];
  // A file's own text must not be able to steer the terminal.
  console.error(`${place.filter(Boolean).join(', ')}: ${message}`.replace(/\p{Cc}/gu, '\ufffd'));
}

async function isSound(file: string): Promise<boolean> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(typedPath(file), { end: MAX_FILE_BYTES }));
  const reading = await readDeckFile(bytes);
  const { cards, faults, twins } = checkDeck(reading.cards);
  const all = [...faults, ...twins].sort((a, b) => a.index - b.index);

  for (const skipped of reading.skipped) {
    report(file, skipped, `Skipped, as it is not a card: ${skipped.text}`);
  }
  for (const { index, reason } of all) {
    report(file, reading.cards[index]?.source, describeRefusal(reason));
  }
  if (all.length === 0) process.stdout.write(deckToJson(cards));
  return all.length === 0;
}

async function checkFile(file: string): Promise<void> {
  try {
    if (!(await isSound(file))) process.exitCode = 1;
  } catch (error) {
    report(file, undefined, error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}

export function deckCommand(): Command {
  const deck = new Command('deck').description('Work with a file of cards');
  deck
    .command('check')
    .description('Print the cards of a file as JSON, or list every fault and exit 1')
    .argument('<file>', 'JSON, CSV, tab-separated text, typed lines or .xlsx')
    .action(checkFile);
  return deck;
}
