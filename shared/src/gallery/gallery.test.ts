import { expect, it } from 'vitest';
import { drawnBoard, FREE_CELL, PATTERN_NAMES, patternNamed, waysOf } from '../patterns';
import { refusePatternName, refuseShape, sampleBoardOf } from '../patterns';
import { GALLERY, GALLERY_NAMES, isGalleryId } from '.';

it('every gallery pattern is one that a hall could have drawn', () => {
  expect(Object.entries(GALLERY).filter(([, shape]) => refuseShape(shape))).toEqual([]);
});

it('no two patterns are won in the same ways, counting the built-in ones', () => {
  const all = [...Object.values(GALLERY), ...PATTERN_NAMES.map(patternNamed)];
  const ways = all.map((shape) =>
    waysOf(shape)
      .map((way) => way | FREE_CELL)
      .sort()
      .join(),
  );
  expect(new Set(ways).size).toBe(all.length);
  expect(PATTERN_NAMES.filter(isGalleryId)).toEqual([]);
});

it('every name is free and short enough, even with a number after it', () => {
  const names = Object.values(GALLERY_NAMES).flatMap(Object.values);
  const refused = names.filter(
    (name, at) =>
      refusePatternName(name, names.slice(0, at)) ?? refusePatternName(`${name} (31)`, []),
  );
  expect(refused).toEqual([]);
});

it('a picture is turned to every side, and moved without leaving the card', () => {
  expect(GALLERY.stamp.boards).toEqual(
    ['XX/XX', '...XX/...XX', '///...XX/...XX', '///XX/XX'].map(drawnBoard),
  );
  expect(GALLERY.blockOfNine.boards).toHaveLength(9);
  expect(GALLERY.blockOfNine.boards.at(-1)).toBe(drawnBoard('//..XXX/..XXX/..XXX'));
});

it('five lines are not pictured as a full house', () => {
  expect(sampleBoardOf({ name: 'Five lines', ...GALLERY.fiveLines })).toBe(
    drawnBoard('XXXXX/.X.X./XXXXX/.X.X./XXXXX'),
  );
});
