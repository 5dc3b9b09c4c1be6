import { readFileSync } from 'node:fs';
import { MEGABYTE } from '@bingo-hall/shared/voices';
import { describe, expect, it } from 'vitest';
import { builtInClip, toneFile } from '../support/own-voice';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();

const recording = (name) => readFileSync(new URL(`../support/recordings/${name}`, import.meta.url));
/** A second of sound, and then a chunk of nothing. */
function paddedTo(bytes) {
  const tone = toneFile(1);
  const file = Buffer.concat([tone, Buffer.from('JUNK')], bytes);
  file.writeUInt32LE(bytes - 8, 4);
  file.writeUInt32LE(bytes - tone.length - 8, tone.length + 4);
  return file;
}

async function newVoice() {
  const hall = await api.newHall();
  const owner = await hall.gate('settings');
  const { id } = await owner.post('/voices', { name: 'Abebe' });
  const path = `/voices/${id}`;
  const upload = (clip, file) =>
    owner.send('PUT', `${path}/clips/${clip}`, { audio: file.toString('base64') });
  return { hall, owner, id, path, upload };
}

describe("a hall's own voice", () => {
  it('gives each clip back as it was sent, under a version that follows its content', async () => {
    const { hall, owner, path, upload } = await newVoice();
    const spoken = await builtInClip('tig', 'winner');
    await upload('jackpot', toneFile(1));
    await upload('winner', spoken);
    await upload('B10', toneFile(2));
    const first = (await upload('B5', toneFile(1))).body;
    expect((await upload('B5', toneFile(1))).body).toEqual(first);
    const second = (await upload('B5', toneFile(15))).body;
    expect(second.version).not.toBe(first.version);

    await owner.put(path, { name: ' abebe ', fallback: 'oromo' });
    expect(await hall.get('/voices')).toMatchObject([
      {
        name: 'abebe',
        fallback: 'oromo',
        clips: [
          { ...second, seconds: 15 },
          { name: 'B10' },
          { name: 'winner' },
          { name: 'jackpot' },
        ],
      },
    ]);
    expect((await hall.get(`${path}/clips/winner`)).audio).toBe(spoken.toString('base64'));

    expect((await owner.send('DELETE', `${path}/clips/B5`)).status).toBe(200);
    expect((await hall.send('GET', `${path}/clips/B5`)).status).toBe(404);
    expect((await owner.send('DELETE', path)).status).toBe(200);
    expect(await hall.get('/voices')).toEqual([]);
    expect(await api.dump()).not.toContain(spoken.toString('base64'));
  });

  it('takes what phones and recorders save', async () => {
    const { upload } = await newVoice();
    for (const name of [
      'tone.mp3',
      'tone.ogg',
      'tone.opus',
      'tone.flac',
      'tone.aac',
      '24-bit.wav',
      'tone.3gp',
      'video.mp4',
    ]) {
      const { body } = await upload('B5', recording(name));
      // Encoders pad the half second.
      expect(body, name).toMatchObject({ seconds: expect.closeTo(0.6, 0.5) });
    }
  });

  it("needs the owner's gate to change, and is unknown to other halls", async () => {
    const mine = await newVoice();
    const other = await newVoice();
    await mine.upload('B5', toneFile(1));
    const before = await api.dump();
    const body = { name: 'Mine', fallback: 'male', audio: toneFile(2).toString('base64') };

    expect((await mine.hall.send('POST', '/voices', body)).status).toBe(403);
    for (const path of [mine.path, `${mine.path}/clips/B5`]) {
      for (const method of ['PUT', 'DELETE']) {
        expect((await mine.hall.send(method, path, body)).status).toBe(403);
        expect((await other.owner.send(method, path, body)).status).toBe(404);
      }
    }
    expect((await other.hall.send('GET', `${mine.path}/clips/B5`)).status).toBe(404);
    expect(await other.hall.get('/voices')).toMatchObject([{ id: other.id }]);
    expect(await api.dump()).toBe(before);
  });

  it('has a name of its own, a built-in fallback, and at most four others beside it', async () => {
    const { owner, id } = await newVoice();
    const create = async (body) => (await owner.send('POST', '/voices', body)).body;
    expect((await create({ name: 'ABEBE ' })).code).toBe('ownNameTaken');
    expect((await create({ name: 'tigrinya' })).code).toBe('ownNameIsBuiltIn');
    expect((await create({ name: 'Echo', fallback: id })).message).toMatch(/^fallback: /);
    for (const name of ['2', '3', '4', '5']) expect(await create({ name })).toMatchObject({ name });
    expect((await create({ name: '6' })).code).toBe('ownVoicesFull');
  });

  it('takes a clip of exactly 3 MB, and 100 MB in all', async () => {
    const { id, upload } = await newVoice();
    expect((await upload('B1', paddedTo(3 * MEGABYTE))).status).toBe(200);
    await api.db
      .updateTable('voice_clips')
      .set({ size_bytes: 100 * MEGABYTE, audio: '' })
      .where('voice_id', '=', id)
      .execute();
    expect((await upload('B2', toneFile(1))).body.code).toBe('voiceTooLarge');
    expect((await upload('B1', toneFile(1))).status).toBe(200);
  });
});

describe('a bad clip', async () => {
  const { hall, owner, path, upload } = await newVoice();
  const kept = (await upload('B5', toneFile(1))).body;

  it.each([
    ['an empty file', Buffer.alloc(0), /not a sound recording/],
    ['a web page', Buffer.from('<h1>Buy data</h1>'), /not a sound recording/],
    ['a header alone', toneFile(1).subarray(0, 44), /recording is empty/],
    ['half a file', (await builtInClip('tig', 'B5')).subarray(0, 3000), /damaged/],
    ['a film with no sound', recording('silent-film.mp4'), /not a sound recording/],
    ['Apple Lossless', recording('alac.m4a'), /cannot play .*ALAC/],
    ["a plain phone's AMR", recording('amr.3gp'), /cannot play .*AMR/],
    ['a compressed WAV', recording('adpcm.wav'), /cannot play .*ADPCM/],
    ['a long one', toneFile(15.1), /lasts 16 seconds, and the limit is 15/],
    ['a large one', paddedTo(3 * MEGABYTE + 1), /limit of 3 MB/],
  ])('such as %s is refused, and the one before it stays', async (_, file, message) => {
    expect(await upload('B5', file)).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    });
    expect((await hall.get('/voices'))[0].clips).toEqual([kept]);
  });

  it('is refused unread when it is huge, misnamed or not base64', async () => {
    expect((await upload('B5', paddedTo(4 * MEGABYTE))).status).toBe(413);
    expect((await upload('I5', toneFile(1))).body.message).toMatch(/^clip: must be a ball/);
    const garbled = await owner.send('PUT', `${path}/clips/B5`, { audio: 'not base64!' });
    expect(garbled.body.message).toMatch(/^audio: must be the file in base64/);
  });
});
