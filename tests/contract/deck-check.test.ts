import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cardToWire } from '@bingo-hall/shared/cards';
import { afterAll, expect, it } from 'vitest';
import { deckOf, typedLines } from '../support/decks';

const COMMAND = fileURLToPath(new URL('../../mock-server/dist/cli/main.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'bingo-deck-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function check(cards, ...flags) {
  writeFileSync(join(cwd, 'cards.txt'), typedLines(cards));
  const args = [COMMAND, 'deck', 'check', 'cards.txt', ...flags];
  return spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

const deck = deckOf([250, 7, 31]);

it('deck check prints a sound deck in the order of its file', () => {
  const { status, stdout, stderr } = check(deck);
  expect([status, JSON.parse(stdout), stderr]).toEqual([0, deck.map(cardToWire), '']);
});

it('deck check lists the decks of a file that has two, and prints the one that is chosen', () => {
  const other = deckOf([250, 7], 2);
  const { status, stderr } = check([...deck, ...other]);
  expect(status).toBe(1);
  expect(stderr).toContain('cards.txt, line 4: --deck 2 reads the deck here (cards: 2).');
  const { stdout } = check([...deck, ...other], '--deck', '2');
  expect(JSON.parse(stdout)).toEqual(other.map(cardToWire));
});

it('deck check lists every fault, a repeated face too, and prints no deck', () => {
  const [first, second] = deck;
  const cards = [first, { ...first, number: 8 }, { ...second, face: second.face.with(0, 16) }];
  expect(check(cards)).toMatchObject({
    status: 1,
    stdout: '',
    stderr:
      'cards.txt, line 2: Card 8 has the same face as card 250.\n' +
      'cards.txt, line 3: Card 7 has 16 under B, in row 1. B takes 1 to 15.\n',
  });
});
