import { cardsUpTo } from '../support/caller-page';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { clipsOf, record } from '../support/recorder';
import { expect, test } from './fixtures';

const body = { bettingAmount: 10, cardPaletteNumbers: cardsUpTo(3) };
const names = (heard) => heard.map(({ name }) => name);

// The recorder is a script that the page's content policy would refuse.
test.use({ bypassCSP: true });

test('each of the five voices loads whole, and can be chosen in mid-game @real-clips', async ({
  page,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  await caller.joinAt(game, 5);
  const recorder = await record(page);
  const voices = ['male', 'oromo', 'male1', 'tig', 'female'];

  // The next voice loads while the last one speaks.
  let speaking;
  for (const voice of voices) {
    await page.keyboard.press('v');
    await page.getByLabel('Audio Language').selectOption(voice);
    await expect(page.getByLabel('Call Speed')).toHaveValue(
      voice.endsWith('male') ? '5000' : '3000',
    );
    await page.keyboard.press('Escape');
    await expect(page.locator('.notices')).not.toContainText('Loading audio', { timeout: 30_000 });
    await expect(page.locator('.notices')).not.toContainText('did not load');
    await speaking;
    await page.keyboard.press('r');
    speaking = recorder.listenFor(3);
  }
  await speaking;

  const lastBallByVoice = voices.map((voice) => `${voice}/${game.calledNumbers[4]}`);
  const heard = await recorder.heard(lastBallByVoice);
  expect(names(heard)).toEqual(lastBallByVoice);
  expect(Math.min(...heard.map(({ score }) => score))).toBeGreaterThan(0.95);
});

test('pauses and refusals are spoken, and a ball can be repeated on resuming @real-clips', async ({
  page,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  await caller.joinAt(game, 1, { repeatsOnResume: 'true', callSpeed: '15000' });
  const recorder = await record(page);
  const clips = [...clipsOf('female'), 'effects/lose'];
  const andListen = async (keys, seconds = 3.2) => {
    await page.keyboard.type(keys);
    await recorder.listenFor(seconds);
  };

  await andListen(' ');
  await andListen(' ');
  await andListen('99\n');
  await andListen('1\n', 4);
  await andListen('l', 2.5);
  // The verdict follows its sound too closely to be a stretch of its own.
  expect(names(await recorder.heard(clips))).toEqual([
    `female/${game.calledNumbers[0]}`,
    'female/paused',
    'female/not-in-game',
    'effects/lose',
    'female/locked',
  ]);
});

test('calling waits for the sound unless told not to, and a clip that will not load is named @real-clips', async ({
  page,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  const garbled = game.calledNumbers[0];
  const lost = garbled === 'O61' ? 'O62' : 'O61';
  let giveUp;
  const givenUp = new Promise((resolve) => (giveUp = resolve));
  await page.route(`**/female/${lost}.m4a*`, (route) => givenUp.then(() => route.abort()));
  await page.route(`**/female/${garbled}.m4a*`, (route) =>
    route.fulfill({ body: '<h1>Buy data</h1>' }),
  );
  await caller.open('/dashboard');
  await page.locator('.open-games .primary').click();
  await caller.confirmLastBall();
  await expect(page.locator('.sound-overlay')).toContainText('Loading audio 88%');
  await expect(caller.playButton).toBeDisabled();
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Play without waiting' }).click();
  await expect(caller.playButton).toBeEnabled();
  giveUp();

  const notice = page.getByRole('alert').filter({ hasText: 'did not load' });
  expect((await notice.textContent()).split(': ')[1].split(', ').sort()).toEqual(
    [lost, garbled].sort(),
  );
  await caller.callOne();

  await page.unrouteAll();
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(...(/(\w+)\.m4a/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.reload();
  await caller.soundLoaded();
  await expect(notice).toBeHidden();
  expect(fetched.sort()).toEqual([lost, garbled].sort());
});

test('shuffle gives way to calling and changes no ball, options apply at once, and silence pauses @real-clips', async ({
  page,
  caller,
  hall,
}) => {
  const game = await hall.api.call('startGame', { body });
  await caller.joinAt(game, 0, {
    callsTwice: 'true',
    callSpeed: '15000',
    speaksAnnouncements: 'false',
  });
  const recorder = await record(page);

  await test.step('the volume applies at once', async () => {
    await expect(page.getByLabel('Volume')).toHaveValue('0.8');
    await page.getByLabel('Volume').fill('0.5');
    expect(await page.evaluate('Howler.volume()')).toBe(0.5);
  });

  await test.step('shuffle sounds and shows', async () => {
    await page.getByRole('button', { name: 'Shuffle' }).click();
    await expect(page.locator('.board')).toHaveClass(/shuffling/);
    await recorder.listenFor(1);
    expect(names(await recorder.heard(['effects/shuffle', 'effects/win', 'effects/lose']))).toEqual(
      ['effects/shuffle'],
    );
  });

  await test.step('calling stops the shuffle, and a new speed applies at once', async () => {
    await page.evaluate(`{
    window.started = [];
    const { start, stop } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (at) { started.push(this.note = { at, seconds: this.buffer.duration }); start.call(this, at); };
    AudioBufferSourceNode.prototype.stop = function () { started = started.filter((each) => each !== this.note); stop.call(this); };
  }`);
    await page.keyboard.press('Space');
    await expect(page.locator('.board')).not.toHaveClass(/shuffling/);
    await expect(page.getByRole('button', { name: 'Shuffle' })).toBeDisabled();
    await page.keyboard.press('v');
    await page.getByLabel('Call Speed').selectOption('5000');
    await page.keyboard.press('Escape');
    await expect(page.locator('.current-ball').getByRole('img')).toHaveAccessibleName(
      game.calledNumbers[0],
    );
    const [first, again, next] = await page.evaluate<{ at: number; seconds: number }[]>('started');
    expect(again.seconds).toBe(first.seconds);
    expect(again.at - first.at).toBeCloseTo(first.seconds + 0.25);
    expect(next.at - first.at).toBeCloseTo(5);
  });

  await test.step('lost sound pauses the game', async () => {
    await page.evaluate('Howler.ctx.suspend()');
    await expect(page.getByRole('alert').filter({ hasText: 'stopped the sound' })).toBeVisible();
    await expect(caller.playButton).toHaveText('Resume');
  });

  await test.step('F goes to full screen', async () => {
    await page.keyboard.press('f');
    await expect.poll(() => page.evaluate('document.fullscreenElement !== null')).toBe(true);
  });
});
