import { expect, it } from 'vitest';
import { isTakeOver } from './take-end';

/** Each character is a tenth of a second: a dot is the room, `~` a fan and `#` a voice. */
const LEVELS = { '.': 0.001, '~': 0.02, '#': 0.2 };

it.each([
  ['....###......#####', 2.8],
  ['#..................#####', 3.4],
  ['~~~~~~~~~~~~~~~~~~~~#####~', 3.5],
  ['.', 5],
  ['~', 5],
  ['...#####'.repeat(30), 15],
])('a take of %s, and then quiet, stops after %d s', (sound, seconds) => {
  const quiet = sound.endsWith('~') ? '~' : '.';
  const levels = [...sound.padEnd(300, quiet)].flatMap((each) => [LEVELS[each], LEVELS[each]]);
  const frames = levels.findIndex((_, count) => isTakeOver(levels.slice(0, count), 0.05));
  expect(Math.abs(frames * 0.05 - seconds)).toBeLessThan(0.11);
});
