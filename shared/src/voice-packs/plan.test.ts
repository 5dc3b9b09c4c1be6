import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planPack } from '.';
import { ALL_BALLS, ballLabel, letterOf } from '../cards';
import { OWN_CLIPS } from '../voices';

const plan = (paths, choice?) =>
  planPack(
    paths.map((path) => ({ path, size: 1 })),
    choice,
  );
const clipsOf = ({ clips }) => Object.fromEntries(clips.map(({ clip, path }) => [clip, path]));
const faultsOf = ({ faults }) => faults.map(({ path, reason }) => [path, reason.code]);
const voiceOf = (nameOf) => Object.fromEntries(ALL_BALLS.map((n) => [ballLabel(n), nameOf(n)]));
const run = (from, to, nameOf) => Array.from({ length: to - from + 1 }, (_, i) => nameOf(from + i));
const hashOf = (n) =>
  ['BWBZBoPh', 'a-4_x9Qe', '12345678', '-dE7b-12'][n % 4].slice(0, 6) + (n + 10);

describe('a whole voice', () => {
  it.each([
    (n) => `amb${n}.mp3`,
    (n) => `Voice ${n}.mp3`,
    (n) => `Voice ${String(n).padStart(3, '0')}.m4a`,
    (n) => `b${n}.mp3`,
    (n) => `am${ballLabel(n).toLowerCase()}.mp3`,
    (n) => `voice2_${letterOf(n)}-${n}.wav`,
    (n) => `${n}_female.mp3`,
    (n) => `${n}${letterOf(n)}.mp3`,
    (n) => `${ballLabel(n)} (1).mp3`,
    (n) => `${n}-${hashOf(n)}.wav`,
    (n) => `amb${n}-${hashOf(n)}.mp3`,
    (n) => `${ballLabel(n)}.${(n * 987654321987).toString(16)}.mp3`,
    (n) => `${letterOf(n).replace('O', '0')} ${n}.mp3`,
    (n) => `calls/${letterOf(n)}/${n}.${n % 2 ? '3gp' : 'mp4'}`,
    (n) => `ቁጥር ${n}.m4a`,
  ])('named like %s is read', async (nameOf) => {
    const voice = voiceOf(nameOf);
    const read = await plan(Object.values(voice));
    expect([clipsOf(read), read.faults]).toEqual([voice, []]);
  });

  it('is read in any frame and order, beside other files, and with balls missing', async () => {
    const word = fc.constantFrom('', 'amb', 'Oromo ', 'sound_', 'v2-', 'bingo', 'ጥሪ ', 'No.');
    const style = fc.record({
      prefix: word,
      gap: fc.constantFrom('', ' ', '-', '_'),
      hasLetter: fc.boolean(),
      digits: fc.integer({ min: 1, max: 3 }),
      suffix: fc.constantFrom('', '_am', ' final', ' (1)'),
      balls: fc.shuffledSubarray([...ALL_BALLS], { minLength: 60 }),
    });
    const hashes = fc.uniqueArray(fc.stringMatching(/^[\w-]{8}$/), {
      minLength: 75,
      maxLength: 75,
    });
    const others = ['cheer1.mp3', 'cheer2.mp3', 'cheer3.mp3', 'music.mp3', '5.png'];
    await fc.assert(
      fc.asyncProperty(style, fc.option(hashes, { freq: 2 }), async (given, hash) => {
        const { prefix, gap, hasLetter, digits, suffix, balls } = given;
        const nameOf = (n) =>
          `${prefix}${hasLetter ? letterOf(n) + gap : ''}${String(n).padStart(digits, '0')}` +
          `${suffix}${hash ? `-${hash[n - 1]}` : ''}.mp3`;
        const read = await plan([...others, ...balls.map(nameOf)]);
        expect(clipsOf(read)).toEqual(
          Object.fromEntries(balls.map((n) => [ballLabel(n), nameOf(n)])),
        );
        expect(read.faults.map(({ path }) => path)).toEqual(others);
      }),
      { numRuns: 60 },
    );
  });

  it('keeps a wrong letter, a ball too many and a second take out', async () => {
    const voice = voiceOf((n) => `${ballLabel(n)}.mp3`);
    const read = await plan([...Object.values(voice), 'B16.mp3', '76.mp3', 'B5 (2).mp3', 'B1.png']);
    expect(clipsOf(read)).toEqual(voice);
    expect(faultsOf(read)).toEqual([
      ['B16.mp3', 'clipNameWrongLetter'],
      ['76.mp3', 'clipNameNoBall'],
      ['B5 (2).mp3', 'clipNameUnknown'],
      ['B1.png', 'clipNotSound'],
    ]);
    expect(read.leftovers.map(({ path }) => path)).toEqual(['B16.mp3', '76.mp3', 'B5 (2).mp3']);
  });
});

it.each([
  [['Recording 5.m4a']],
  [['5-BWBZBoPh.wav', 'cheer1.mp3', 'cheer2.mp3']],
  [run(1, 4, (n) => `win${n}.mp3`)],
  [run(2, 6, (n) => `B5 (${n}).mp3`)],
  [run(1, 15, (n) => `I${n}.mp3`)],
])('%j gives no ball', async (paths) => {
  const read = await plan(paths);
  expect([read.clips, read.leftovers.map(({ path }) => path)]).toEqual([[], paths]);
});

describe('an announcement', () => {
  it.each([
    ...OWN_CLIPS.slice(75).map((clip) => [clip, clip]),
    ['start', 'started'],
    ['game-start', 'started'],
    ['ጨዋታው ተጀምሯል።', 'started'],
    ['pause', 'paused'],
    ['STOP', 'paused'],
    ['win', 'winner'],
    ['Goodbingo', 'winner'],
    ['winSound', 'winner'],
    ['nobingo', 'not-winner'],
    ['lose', 'not-winner'],
    ['notreg', 'not-in-game'],
    ['cardnotfound', 'not-in-game'],
    ['blocked', 'locked'],
    ['game_over', 'finished'],
  ])('named %s is %s, alone or in the frame of the balls', async (name, clip) => {
    expect(clipsOf(await plan([`${name}.mp3`]))).toEqual({ [clip]: `${name}.mp3` });
    const framed = `amb_${name}-Xy_4-9Qe.mp3`;
    const balls = run(1, 3, (n) => `amb${n}-${hashOf(n)}.mp3`);
    expect(clipsOf(await plan([...balls, framed]))[clip]).toBe(framed);
  });

  it('goes to the plainest name, and the other file is left over', async () => {
    const read = await plan(['stop.mp3', 'pause.mp3', 'win.mp3', 'win.wav', 'bingo.mp3']);
    expect(clipsOf(read)).toEqual({ paused: 'pause.mp3' });
    expect(faultsOf(read)).toEqual([
      ['bingo.mp3', 'clipNameUnknown'],
      ['stop.mp3', 'clipTakenFrom'],
      ['win.mp3, win.wav', 'clipGivenTwice'],
    ]);
    expect(read.leftovers).toHaveLength(4);
  });
});

describe('the owner is asked', () => {
  it.each([
    [(n) => `amb${n}.mp3`, (n) => `orm${n}.mp3`],
    [(n) => `amb${n}.mp3`, (n) => `${ballLabel(n)}.mp3`],
    [(n) => `${n}.mp3`, (n) => `${ballLabel(n)}.mp3`],
    [(n) => `${n}.mp3`, (n) => `${n}.wav`],
    [(n) => `male/${n}.mp3`, (n) => `female/${n}.mp3`],
  ])('about %s beside %s', async (first, second) => {
    const paths = [...ALL_BALLS.map(first), ...ALL_BALLS.map(second), 'start.mp3'];
    expect(await plan(paths)).toMatchObject({
      clips: [],
      question: [first, second].map((nameOf) => ({ example: nameOf(1), balls: 75 })),
    });
    const read = await plan(paths, second(1));
    expect(clipsOf(read)).toEqual({ ...voiceOf(second), started: 'start.mp3' });
    expect(faultsOf(read)).toEqual([[`${first(1)} … ${first(75)}`, 'clipSchemeNotChosen']]);
  });

  it("and gets only the chosen folder's announcements", async () => {
    const folder = (name) => [...run(1, 5, (n) => `${name}/${n}.mp3`), `${name}/win.mp3`];
    const read = await plan([...folder('a'), 'a/stop.mp3', ...folder('b')], 'b/1.mp3');
    expect(Object.values(clipsOf(read))).toEqual(folder('b'));
  });

  it.each([
    ['count from zero', run(0, 74, (n) => `amb${n}.mp3`)],
    ["are a recorder's, with retakes", run(1, 80, (n) => `Voice ${n}.m4a`)],
    ['are few, among other sounds', [...run(1, 6, (n) => `clap${n}.mp3`), 'music.mp3']],
    ["are a recorder's, and few", run(1, 6, (n) => `Recording (${n}).m4a`)],
  ])('about numbers that %s', async (_, paths) => {
    expect(await plan(paths)).toMatchObject({ clips: [], question: [{ example: paths[0] }] });
    expect(clipsOf(await plan(paths, paths[0])).B5).toMatch(/\D5\D/);
    expect((await plan(paths, '')).leftovers).toHaveLength(paths.length);
  });
});

it('reads a thousand long names quickly', async () => {
  const started = performance.now();
  const long = run(1, 500, (n) => `${'.aa'.repeat(20_000)}${n}`);
  const read = await plan([...long, ...run(1, 500, (n) => `${'1-'.repeat(120)}${n}`)]);
  expect(read.clips).toEqual([]);
  expect(performance.now() - started).toBeLessThan(3000);
});
