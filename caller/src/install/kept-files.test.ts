import { expect, test } from 'vitest';
import { filesToKeep } from './kept-files';

const file = (name) => `/static/js/${name}.hash.chunk.js`;
const BUILD = [
  'setup',
  'reserve',
  'words-en-game',
  'words-am-game',
  'words-om-game',
  'words-om-reserve',
].map(file);

test.each([
  ['the marked language', ['/language/om'], ['setup', 'words-om-game']],
  [
    'every language that was used',
    ['/language/om', '/language/en'],
    ['setup', 'words-en-game', 'words-om-game'],
  ],
  [
    "the reserve's words with its code",
    ['/language/om', '/static/js/reserve.older.chunk.js'],
    ['setup', 'reserve', 'words-om-game', 'words-om-reserve'],
  ],
  [
    'both languages of an older build',
    ['/static/js/entry.older.js'],
    ['setup', 'words-en-game', 'words-am-game'],
  ],
])('keeps %s', (_, kept, names) => expect(filesToKeep(BUILD, kept)).toEqual(names.map(file)));
