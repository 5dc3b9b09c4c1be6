import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ALL_BALLS, ballLabel } from '@bingo-hall/shared/cards';
import { afterAll, expect, it } from 'vitest';
import { toneFile } from '../support/own-voice';

const COMMAND = fileURLToPath(new URL('../../mock-server/dist/cli/main.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'bingo-voice-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function check(folder, files, ...flags) {
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, folder, name)), { recursive: true });
    writeFileSync(join(cwd, folder, name), bytes);
  }
  const args = [COMMAND, 'voice', 'check', folder, ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

const tone = toneFile(0.2);
const voiceOf = (prefix) => Object.fromEntries(ALL_BALLS.map((n) => [`${prefix}${n}.mp3`, tone]));

it('voice check names every clip of a whole voice, and what it did not use', () => {
  const phone = readFileSync(new URL('../support/recordings/tone.3gp', import.meta.url));
  const extras = { 'fx/Goodbingo.mp3': phone, 'music.mp3': tone, 'Thumbs.db': '' };
  expect(check('whole', { ...voiceOf('amb'), ...extras })).toEqual({
    status: 0,
    stderr: '',
    clips: {
      ...Object.fromEntries(ALL_BALLS.map((n) => [ballLabel(n), `amb${n}.mp3`])),
      winner: 'fx/Goodbingo.mp3',
    },
    missing: [],
    refused: [{ file: 'music.mp3', reason: expect.stringMatching(/name is not that of a ball/) }],
  });
});

it('voice check asks which of two schemes, and counts a damaged ball as missing', () => {
  const asked = check('two', { ...voiceOf('amb'), ...voiceOf('orm'), 'orm5.mp3': '<html>' });
  expect(asked).toMatchObject({
    status: 1,
    schemes: [{ example: 'amb1.mp3' }, { example: 'orm1.mp3' }],
  });
  expect([asked.clips, asked.refused.length]).toEqual([{}, 150]);

  const chosen = check('two', {}, '--scheme', 'orm1.mp3');
  expect(chosen).toMatchObject({ status: 1, clips: { B4: 'orm4.mp3' }, missing: ['B5'] });
  expect(chosen.refused.at(-1)).toEqual({
    file: 'orm5.mp3',
    reason: 'The file is not a sound recording, or is empty or damaged.',
  });
});

it('voice check names a folder that is not there', () => {
  expect(check('nowhere', {})).toEqual({ status: 1, stderr: 'There is no folder nowhere.\n' });
});
