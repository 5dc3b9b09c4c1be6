import type { Page } from '@playwright/test';
import { CallerPage, cardsUpTo } from '../support/caller-page';
import { record } from '../support/recorder';
import { freshPage, median, slowDown, type Figure, type Rig } from './bench';

const CALLS = 40;
const INTERVAL_SECONDS = 3;

// Blocked for 150 ms at a time, a third of the time, out of step with the calls.
const STALL = `window.isStalling = true;
(function stall(round) {
  for (const until = performance.now() + 150; performance.now() < until; );
  if (isStalling) setTimeout(stall, 200 + ((round * 73) % 200), round + 1);
})(0)`;

const callByInterval = (clips: string[]) => `{
  const howls = ${JSON.stringify(clips)}.map((clip) => new Howl({ src: ['/static/audio/' + clip + '.m4a'] }));
  Howler.ctx.resume();
  setInterval(() => howls.shift()?.play(), ${INTERVAL_SECONDS * 1000});
}`;

/** How far each recorded call began from the beat that the first one set, in ms. */
async function onsetErrors(rig: Rig, begin: (page: Page, clips: string[]) => Promise<unknown>) {
  const hall = await rig.server.newHall();
  const page = await freshPage(rig);
  const game = await hall.api.call('startGame', {
    body: { bettingAmount: 10, cardPaletteNumbers: cardsUpTo(3) },
  });
  await new CallerPage(page, hall).joinAt(game, 0, { speaksAnnouncements: 'false' });
  const clips = game.calledNumbers.slice(0, CALLS).map((ball) => `female/${ball}`);

  const recorder = await record(page);
  await slowDown(page);
  await begin(page, clips);
  await page.evaluate(STALL);
  await recorder.listenFor(CALLS * INTERVAL_SECONDS + 2.5);
  await page.evaluate('isStalling = false');
  const heard = (await recorder.heard(clips)).slice(0, CALLS);
  await page.close();

  if (heard.map(({ name }) => name).join() !== clips.join())
    throw new Error('The calls were not heard in order');
  return heard.map(({ at }, call) => (at - heard[0].at - call * INTERVAL_SECONDS) * 1000);
}

const worst = (errors: number[]) => Math.max(...errors.map(Math.abs));
const drift = (errors: number[]) =>
  Math.abs(median(errors.slice(-10)) - median(errors.slice(0, 10)));

export async function timing(rig: Rig): Promise<Figure[]> {
  // Side by side, each in a page of its own.
  const [ours, naive] = await Promise.all([
    onsetErrors(rig, (page) => page.keyboard.press('Space')),
    onsetErrors(rig, (page, clips) => page.evaluate(callByInterval(clips))),
  ]);
  const figure = (name: string, of: typeof worst): Figure => ({
    name,
    unit: 'ms',
    value: of(ours),
    limit: 5,
    baseline: { name: 'setInterval', value: of(naive) },
  });
  return [
    figure(`Worst onset error in ${CALLS} calls, page stalling`, worst),
    figure('Drift, last ten calls against first ten', drift),
  ];
}
