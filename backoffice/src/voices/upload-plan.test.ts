import { MEGABYTE } from '@bingo-hall/shared/voices';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { planReplacement, planUpload } from './upload-plan';

/** Each file holds its own path. */
const folderOf = (paths) => paths.map((path) => new File([path], path));
const zipOf = (paths) => zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(path)])));
const faultsOf = (plan) => plan.faults.map(({ path, reason }) => [path, reason.code]);
const planZip = (bytes) => planUpload([new File([bytes], 'Voice.ZIP')]);

const MIXED = [
  'v/B5.mp3',
  'v/i/i-16.wav',
  'v/75.m4a',
  'v/Winner.MP3',
  'v/G5.mp3',
  'v/B1.mp3',
  'v/old/01.wav',
  'v/notes.txt',
  'v/Thumbs.db',
  'v/.DS_Store',
  '__MACOSX/v/._B5.mp3',
];

describe.each([
  ['a folder', () => planUpload(folderOf(MIXED))],
  ['a zip', () => planZip(zipOf(MIXED))],
])('%s', (_, makePlan) => {
  it('accounts for every file', async () => {
    const plan = await makePlan();
    const read = async ({ clip, read }) => [clip, strFromU8(await read())];
    expect(await Promise.all(plan.clips.map(read))).toEqual([
      ['B5', 'v/B5.mp3'],
      ['I16', 'v/i/i-16.wav'],
      ['O75', 'v/75.m4a'],
      ['winner', 'v/Winner.MP3'],
    ]);
    expect(faultsOf(plan)).toEqual([
      ['v/G5.mp3', 'clipNameWrongLetter'],
      ['v/notes.txt', 'clipNameUnknown'],
      ['v/B1.mp3, v/old/01.wav', 'clipGivenTwice'],
    ]);
    expect(plan.systemFiles).toBe(3);
  });
});

describe('a zip', () => {
  it('that holds one name twice gives neither file', async () => {
    const twice = strFromU8(zipOf(['B1.mp3', 'B2.mp3']), true).replaceAll('B2.mp3', 'B1.mp3');
    expect(faultsOf(await planZip(strToU8(twice, true)))).toEqual([
      ['B1.mp3, B1.mp3', 'clipGivenTwice'],
    ]);
  });

  it.each([1, MEGABYTE - 1])('that says a megabyte is %i bytes gives no cut clip', async (size) => {
    const zip = Buffer.from(zipSync({ 'B1.wav': new Uint8Array(MEGABYTE) }));
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    expect(faultsOf(await planZip(zip))).toEqual([['Voice.ZIP', 'zipUnreadable']]);
  });

  it('that is cut short, or is none, is named', async () => {
    for (const bytes of [zipOf(MIXED).subarray(0, 300), strToU8('hello'), new Uint8Array()]) {
      expect(faultsOf(await planZip(bytes))).toEqual([['Voice.ZIP', 'zipUnreadable']]);
    }
  });
});

describe('past a limit', () => {
  it('a zip is refused by the sizes that it states, without being unpacked', async () => {
    const zip = Buffer.from(zipSync({ 'B1.wav': [new Uint8Array(MEGABYTE / 8), { level: 0 }] }));
    zip.writeUInt32LE(101 * MEGABYTE, zip.indexOf('PK\x01\x02') + 24);
    expect(faultsOf(await planZip(zip))).toEqual([['Voice.ZIP', 'zipTooLarge']]);
  });

  it('a file is refused unread', async () => {
    const huge = (name, megabytes) => ({ name, size: megabytes * MEGABYTE + 1 });
    const plan = await planUpload([
      huge('all.zip', 100),
      huge('B1.wav', 3),
      ...folderOf(['B2.wav']),
    ]);
    expect(faultsOf(plan)).toEqual([
      ['all.zip', 'zipTooLarge'],
      ['B1.wav', 'clipTooLarge'],
    ]);
    expect(plan.clips).toMatchObject([{ clip: 'B2' }]);
    expect(faultsOf(planReplacement('B1', huge('take 2.wav', 3)))).toEqual([
      ['take 2.wav', 'clipTooLarge'],
    ]);
  });

  it('a heap of files gets one message', async () => {
    const paths = Array.from({ length: 1001 }, (_, index) => `${index}.mp3`);
    for (const plan of [await planUpload(folderOf(paths)), await planZip(zipOf(paths))]) {
      expect(plan).toMatchObject({ clips: [], faults: [{ reason: { code: 'tooManyClipFiles' } }] });
    }
  });
});
