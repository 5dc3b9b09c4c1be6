import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OWN_CLIPS, wordsOfClip } from '@bingo-hall/shared/voices';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { cardsUpTo } from '../support/caller-page';
import { launchOptions } from '../support/chromium';
import { expectAccessible, openOffice, passGate } from '../support/office-page';
import { builtInClip, uploadVoice, wavFile } from '../support/own-voice';
import { record } from '../support/recorder';
import { expect, test } from './fixtures';

const CALL_SECONDS = 0.6;
/** A rising note amid quiet. Unlike a steady tone, it matches itself at only one moment. */
const call = (peak: number) =>
  wavFile(3.5, (at) =>
    at > 1 && at < 1 + CALL_SECONDS ? peak * Math.sin(2 * Math.PI * 150 * at * at) : 0,
  );
const asFile = (name: string, buffer: Buffer) => ({ name, mimeType: 'audio/wav', buffer });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

// Chromium plays this file into its fake microphone, over and over.
const microphone = join(tmpdir(), `bingo-microphone-${process.pid}.wav`);
test.beforeAll(() => writeFileSync(microphone, call(0.03)));
test.afterAll(() => rmSync(microphone));
const browser = launchOptions();
test.use({
  // The recorder is a script that the page's content policy would refuse.
  bypassCSP: true,
  launchOptions: {
    ...browser,
    args: [
      ...browser.args,
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-audio-capture=${microphone}`,
    ],
  },
});
// These launch options need a worker of their own, and one is enough.
test.describe.configure({ mode: 'default' });

async function storedClip(hall, id: string, clip: string) {
  const { audio, seconds } = await hall.api.call('getClip', { params: { id, clip } });
  const file = Buffer.from(audio, 'base64');
  const samples = [...new Int16Array(new Uint8Array(file.subarray(44)).buffer)].map(Math.abs);
  const peak = Math.max(...samples);
  const silentSeconds = (samples.findIndex((each) => each > peak / 4) / samples.length) * seconds;
  return { file, seconds, peak: peak / 0x7fff, silentSeconds };
}

test('a call recorded in the studio is heard in a game, within 50 ms of its beat @real-clips', async ({
  page,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', {
    body: { bettingAmount: 10, cardPaletteNumbers: cardsUpTo(3) },
  });
  const [, builtIn, recorded] = game.calledNumbers;
  const id = await uploadVoice(caller, []);
  const token = await caller.gateToken('settings');
  // Short clips stand in for the announcements, since the test has to listen to them.
  for (const [clip, standIn] of Object.entries({ resumed: 'B1', finished: 'B2' })) {
    const audio = (await builtInClip('tig', standIn)).toString('base64');
    await hall.api.call('saveClip', { token, params: { id, clip }, body: { audio } });
  }

  await openOffice(page, hall, '/reports/settings?tab=voices');
  await passGate(page);
  await button(page, 'Record').click();
  await caller.dialog.getByLabel(`${recorded}, missing`, { exact: true }).click();
  await expect(caller.dialog).toContainText(wordsOfClip(recorded, 'am'));
  await expect(caller.dialog.getByRole('button', { name: 'Record' })).toBeFocused();
  await page.route('**/clips/*', (route) => route.abort());
  await page.keyboard.press('Space');
  await expect(caller.dialog.getByRole('status')).toContainText(`Recorded: ${recorded}.`);
  const next = OWN_CLIPS[OWN_CLIPS.indexOf(recorded) + 1];
  await expect(caller.dialog).toContainText(wordsOfClip(next, 'am'));

  await test.step('a take that was not sent is not lost', async () => {
    await expect(caller.dialog).toContainText('Not saved yet: 1.');
    await page.goBack();
    await button(page, 'Stay').click();
    await page.unrouteAll();
    const saved = page.waitForResponse(`**/clips/${recorded}`);
    await button(page, 'Send again').click();
    await saved;
  });
  const take = await storedClip(hall, id, recorded);
  expect(take.seconds).toBeLessThan(CALL_SECONDS + 0.25);
  expect(take.peak).toBeGreaterThan(0.14);

  await caller.joinAt(game, 1, { audioLanguage: id });
  await page.route('**/audio/studio/take.m4a', (route) => route.fulfill({ body: take.file }));
  const recorder = await record(page);
  await caller.playButton.click();
  await expect(caller.totalCalls).toHaveText('3');
  await page.keyboard.press('e');
  await recorder.listenFor(1.5);
  await button(page, 'End the game').click();
  await page.locator('.card-grid').waitFor();
  await recorder.listenFor(1.3);

  const expected = ['tig/B1', `male/${builtIn}`, 'studio/take', 'tig/B2'];
  const heard = await recorder.heard(expected);
  expect(heard.map(({ name, score }) => score > 0.95 && name)).toEqual(expected);
  const beat = heard[1].at + 3;
  expect(Math.abs(heard[2].at + take.silentSeconds - beat)).toBeLessThan(0.05);
});

test('on plain http the studio takes files, and a voice travels as a zip', async ({
  page,
  caller,
  hall,
  server,
}) => {
  const id = await uploadVoice(caller, ['B1']);
  await uploadVoice(caller, [], 'Copy');
  const address = `${server.url.replace('127.0.0.1', 'hall.test')}/reports/settings?tab=voices`;
  await openOffice(page, hall, address);
  await passGate(page);
  const [panel, copy] = ['Abebe', 'Copy'].map((name) => page.getByRole('region', { name }));

  await test.step('a silent take and a clipped one say so', async () => {
    await panel.getByRole('button', { name: 'Record' }).click();
    await expect(caller.dialog).toContainText('no microphone to a plain http address');
    await expect(caller.dialog.getByRole('heading', { level: 3 })).toHaveText('B2');
    const recorder = caller.dialog.locator('input[capture]');
    await recorder.setInputFiles(asFile('a.wav', call(0)));
    await expect(caller.dialog).toContainText('No voice was heard');
    await recorder.setInputFiles(asFile('a.wav', call(2)));
    await expect(caller.dialog).toContainText('too loud');
    await expectAccessible(page);
    await button(page, 'Keep it anyway').click();
    await expect(caller.dialog).toContainText('Recorded: B2.');
    await page.goBack();
    await expect(panel).toContainText('2 of 87 clips');
  });

  await test.step('uploads are asked about, evened and assigned', async () => {
    const names = ['am16', 'am17', 'am18', 'or16', 'or17', 'or18', 'cheer'];
    await panel.getByLabel('Trim the silence').check();
    await panel
      .locator('input[multiple]')
      .setInputFiles(names.map((name) => asFile(`${name}.wav`, call(0.8))));
    await button(page, 'Use those like or16.wav (3 balls)').click();
    await expect(panel.getByRole('status')).toHaveText('Clips saved: 3.');
    await panel.getByLabel('File', { exact: true }).selectOption('cheer.wav');
    await panel.getByLabel('Use as').selectOption('The jackpot is won');
    await button(page, 'Assign').click();
    await expect(panel).toContainText('6 of 87 clips');
    await expect(panel).not.toContainText('cheer.wav');
    expect(await storedClip(hall, id, 'jackpot')).toMatchObject({
      seconds: expect.closeTo(CALL_SECONDS + 0.12, 1),
      peak: expect.closeTo(0.16, 1),
    });
  });

  const downloading = page.waitForEvent('download');
  await button(page, 'Save as a zip').click();
  const zip = readFileSync(await (await downloading).path());
  expect(Object.keys(unzipSync(zip)).slice(0, 2)).toEqual(['B1.m4a', 'B2.wav']);
  await copy.locator('input[multiple]').setInputFiles(asFile('Abebe.zip', zip));
  await expect(copy.getByRole('status')).toHaveText('Clips saved: 6.');
  const [original, imported] = await hall.api.call('voices');
  expect(imported.clips).toEqual(original.clips);
});
