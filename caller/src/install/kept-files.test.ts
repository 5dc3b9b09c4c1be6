import { expect, test } from 'vitest';
import { filesToKeep } from './kept-files';

const file = (name) => `/static/js/${name}.hash.chunk.js`;
const ALWAYS = ['setup', 'words-en-game', 'words-am-game'];
const BUILD = [...ALWAYS, 'reserve', 'words-om-game', 'words-om-reserve', 'words-ti-game'].map(
  file,
);

test.each([
  ['nothing more for a plain hall', ['/language/en'], []],
  ['a language that was chosen', ['/language/om'], ['words-om-game']],
  [
    "the reserve's words with its code",
    ['/language/om', '/static/js/reserve.older.chunk.js'],
    ['reserve', 'words-om-game', 'words-om-reserve'],
  ],
])('keeps %s', (_, kept, more) => {
  expect(filesToKeep(BUILD, kept)).toEqual([...ALWAYS, ...more].map(file));
});
