import { mkdir, writeFile } from 'node:fs/promises';
import { cardFromWire, parseBall } from '@bingo-hall/shared/cards';
import { drawnBoard } from '@bingo-hall/shared/patterns';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { cardsUpTo } from '../support/caller-page';
import { expectAccessible, openOffice, passGate } from '../support/office-page';
import { builtInClip, toneFile, uploadVoice } from '../support/own-voice';
import { overflowOf } from '../support/page-checks';
import { record } from '../support/recorder';
import { expect, test } from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openTab(caller, tab: string) {
  await openOffice(caller.page, caller.hall, `/reports/settings?tab=${tab}`);
  await passGate(caller.page);
}

test('an owner draws a pattern, and a card wins with it even after it is deleted', async ({
  page,
  caller,
  hall,
}) => {
  const name = '<b>Edges</b>';
  const cell = (board: number, label: string) =>
    page.getByRole('group', { name: `Board ${board}` }).getByLabel(label);
  await openTab(caller, 'patterns');
  await button(page, 'New pattern').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await cell(1, 'FREE').click();
  await button(page, 'Save').click();
  await expect(caller.dialog).toContainText('Board 1 would be complete before any ball');
  await cell(1, 'FREE').click();

  await cell(1, 'B, row 1').hover();
  await page.mouse.down();
  for (const letter of ['I', 'N']) await cell(1, `${letter}, row 1`).hover();
  await page.mouse.up();
  await button(page, 'Add a board').click();
  await cell(2, 'B, row 1').focus();
  for (const key of ['ArrowDown', 'Space', 'ArrowRight', 'Enter']) await page.keyboard.press(key);

  const usualCalls = async () => parseInt(await page.getByRole('definition').first().textContent());
  await expect.poll(usualCalls).toBeLessThan(22);
  await page.getByLabel('Boards needed to win').selectOption('All 2 boards');
  await expect.poll(usualCalls).toBeGreaterThan(40);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name })).toContainText('All 2 boards');

  await page.goto('/dashboard');
  await page.getByRole('button', { name: /^Winning Pattern/ }).click();
  await button(page, name).click();
  await page.keyboard.press('Escape');
  const preview = page.locator('.carousel .pattern-board');
  await expect(preview).toHaveAttribute('data-board', String(drawnBoard('XXX/XX')));
  await caller.sell('1-3');
  const game = await caller.create();
  expect(game.patterns).toEqual([{ name, boards: ['XXX', '/XX'].map(drawnBoard), needed: 2 }]);

  const [{ id }] = await hall.api.call('patterns');
  await hall.api.call('deletePattern', {
    token: await caller.gateToken('settings'),
    params: { id },
  });
  const deck = (await hall.api.call('getCards')).map(cardFromWire);
  const { face } = deck.find(({ number }) => number === game.winningCard);
  const balls = game.calledNumbers.map(parseBall);
  const due = Math.max(...[0, 1, 2, 5, 6].map((index) => balls.indexOf(face[index]) + 1));
  await caller.postCalls(game, due);
  await page.goto('/dashboard');
  await expect(caller.toast(`"${name}" was removed. "Line or corners" is chosen`)).toBeVisible();
  await page.locator(`[data-game="${game.gameId}"] .primary`).click();
  await caller.soundLoaded();

  await expect(page.locator('.win-condition h2')).toHaveText(name);
  await caller.check(game.winningCard);
  await expect(page.locator('.checked-card.is-winner')).toContainText(name);
  await expect(page.locator('.checked-card .on-line')).toHaveCount(5);
});

test('setup still fits the screen with all the patterns and voices that a hall can have', async ({
  page,
  caller,
  hall,
}) => {
  const token = await caller.gateToken('settings');
  const longName = (number: number) => `The evening game of hall no ${number}`;
  for (const number of cardsUpTo(30)) {
    await hall.api.call('createPattern', {
      token,
      body: { name: longName(number), boards: [number] },
    });
    if (number <= 5)
      await hall.api.call('createVoice', { token, body: { name: longName(number) } });
  }
  await caller.open('/dashboard');
  const layouts = page.getByLabel('Layout', { exact: true });
  await expect(page.getByLabel('Audio Language').locator('option:enabled')).toHaveCount(10);
  await page.getByLabel('Audio Language').selectOption(longName(5));
  for (const index of cardsUpTo(8).keys()) {
    const before = await page.locator('main.setup').getAttribute('class');
    await layouts.selectOption({ index: (index + 1) % 8 });
    await expect(page.locator('main.setup')).not.toHaveClass(before);
    const now = await page.locator('main.setup').getAttribute('class');
    expect.soft(await overflowOf(page, !now.includes('phone')), now).toEqual([]);
  }
});

test.describe(() => {
  // The recorder is a script that the page's content policy would refuse.
  test.use({ bypassCSP: true });

  test('an uploaded voice is heard, with a long clip whole and a missing one stood in for @real-clips', async ({
    page,
    caller,
    hall,
  }) => {
    const game = await hall.api.call('startGame', {
      body: { bettingAmount: 10, cardPaletteNumbers: cardsUpTo(3) },
    });
    const [, long, short, missing] = game.calledNumbers;
    const zip = zipSync({
      [`voice/${long.slice(1)}.WAV`]: toneFile(4, 0.6),
      [`voice/${short[0].toLowerCase()}-${short.slice(1)}.m4a`]: await builtInClip('tig', short),
      [`voice/${missing}.mp3`]: Buffer.from('not sound'),
      'voice/G5.mp3': toneFile(1),
      'voice/winner.wav': toneFile(1),
      '__MACOSX/voice/._winner.wav': Buffer.from('junk'),
    });

    await openTab(caller, 'voices');
    await button(page, 'New voice').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Abebe');
    await page.getByLabel('Missing clips are spoken by').selectOption('Afaan Oromoo');
    await expectAccessible(page);
    await button(page, 'Save').click();
    const panel = page.getByRole('region', { name: 'Abebe' });
    await page.route('**/clips/winner', (route) => route.abort(), { times: 1 });
    await panel
      .locator('input[multiple]')
      .setInputFiles({ name: 'voice.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });

    await expect(panel).toContainText(
      'The upload broke off. What arrived is kept. Left to send: 1.',
    );
    await expect(panel).toContainText('2 of 87 clips');
    await button(page, 'Send the rest').click();
    await expect(panel.getByRole('status')).toHaveText(
      'Clips saved: 3. System files passed over: 1.',
    );
    await expect(panel.getByRole('listitem')).toHaveText([
      'voice/G5.mp3: The name has the wrong letter: ball 5 is under B.',
      `voice/${missing}.mp3: The file is not a sound recording, or is empty or damaged.`,
    ]);
    await expect(panel).toContainText(new RegExp(`3 of 87 .* by Afaan Oromoo:.* ${missing},`));

    const folder = test.info().outputPath('voice');
    await mkdir(folder);
    await writeFile(`${folder}/Winner.wav`, toneFile(1));
    await writeFile(`${folder}/locked.wav`, toneFile(1));
    await panel.locator('input[webkitdirectory]').setInputFiles(folder);
    await expect(panel.getByRole('status')).toHaveText('Clips saved: 1. Already here: 1.');
    await button(page, 'The card is locked').click();
    const retake = { name: 'take 2.wav', mimeType: 'audio/wav', buffer: toneFile(2) };
    await panel.locator('input').last().setInputFiles(retake);
    await expect(panel).toContainText('locked (The card is locked) · 2.0 s');

    await page.evaluate(`{
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () { window.played = this.buffer.duration; start.call(this); };
    }`);
    await button(page, long).click();
    await expect.poll(() => page.evaluate('window.played ?? 0')).toBeCloseTo(4);
    await expectAccessible(page);

    await page.goto('/settings');
    await page.getByLabel('Audio Language').selectOption('Abebe');
    await caller.joinAt(game, 1);
    const recorder = await record(page);
    await caller.playButton.click();
    await expect(caller.totalCalls).toHaveText('4', { timeout: 30_000 });
    await caller.playButton.click();
    await recorder.listenFor(2.5);

    const candidates = ['tig', 'oromo', 'female'].flatMap((voice) =>
      [short, missing].map((ball) => `${voice}/${ball}`),
    );
    const heard = (await recorder.heard(candidates)).filter(({ score }) => score > 0.95);
    expect(heard.map(({ name }) => name)).toEqual([`tig/${short}`, `oromo/${missing}`]);
    // The speed is 3 s, and the long clip 4 s: a tone, and then enough quiet to tell the next apart.
    const [tone] = await recorder.heard([`tig/${short}`]);
    expect(heard[0].at - tone.at).toBeGreaterThan(4);
  });
});

test('a voice comes from the store without the server, is never stale, and gives way when deleted @real-clips', async ({
  page,
  caller,
  hall,
}) => {
  const id = await uploadVoice(caller, ['B1', 'B2']);
  const token = await caller.gateToken('settings');
  const game = await hall.api.call('startGame', {
    body: { bettingAmount: 10, cardPaletteNumbers: cardsUpTo(3) },
  });
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(...(/clips\/(\w+)$/.exec(request.url())?.slice(1) ?? [])),
  );
  await caller.joinAt(game, 0, { audioLanguage: id });
  expect(fetched.splice(0).sort()).toEqual(['B1', 'B2']);

  await page.route(/\/api\/|\.m4a/, (route) => route.abort());
  await page.reload();
  await caller.soundLoaded();
  await expect(page.locator('.notices')).not.toContainText('did not load');
  expect(fetched).toEqual([]);

  await page.unrouteAll();
  const body = { audio: toneFile(1).toString('base64') };
  await hall.api.call('saveClip', { token, params: { id, clip: 'B2' }, body });
  await page.reload();
  await expect.poll(() => fetched).toEqual(['B2']);

  await hall.api.call('deleteVoice', { token, params: { id } });
  await page.goto('/settings');
  await expect(caller.toast('"Abebe" was removed. "Amharic Male" is chosen')).toBeVisible();
  await expect(page.getByLabel('Audio Language')).toHaveValue('male');
});
