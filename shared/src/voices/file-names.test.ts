import { expect, it } from 'vitest';
import { clipOfFile, SPOKEN_CLIPS } from '.';

it.each([
  'B5.mp3',
  'b-5.wav',
  '5.m4a',
  'B 05.MP3',
  '005.ogg',
  'b_5.wav',
  'B.5.mp3',
  'B – 5 .mp3',
  'B5',
  'B5.mp3.mp3',
  'B5.3gp',
  'ቢ 5.m4a',
  'Voice 2/B/5.mp3',
  'calls\\B5.wav',
])('%s is B5', (path) => {
  expect(clipOfFile(path)).toBe('B5');
});

it('knows every clip by its own name, and announcements however they are joined', () => {
  expect(SPOKEN_CLIPS.map((clip) => clipOfFile(`${clip}.m4a`))).toEqual(SPOKEN_CLIPS);
  expect(['Not Winner.mp3', 'not_in_game.WAV'].map(clipOfFile)).toEqual([
    'not-winner',
    'not-in-game',
  ]);
});

it.each([
  ['I5.mp3', 'clipNameWrongLetter', [5, 'B']],
  ['ቢ16.mp3', 'clipNameWrongLetter', [16, 'I']],
  ['76.mp3', 'clipNameNoBall', [76]],
  ['B0.mp3', 'clipNameNoBall', [0]],
  ['B5 (2).mp3', 'clipNameUnknown', []],
  ['1.5.mp3', 'clipNameUnknown', []],
  ['Recording 5.m4a', 'clipNameUnknown', []],
  ['B5/notes.txt', 'clipNameUnknown', []],
])('%s is not guessed at', (path, code, args) => {
  expect(clipOfFile(path)).toEqual({ code, args });
});
