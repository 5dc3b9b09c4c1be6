import { CallerPage, cardsUpTo } from '../support/caller-page';
import { PASSWORD } from '../support/server-process';
import {
  freshPage,
  gzipOnlyUrl,
  median,
  scriptKilobytes,
  slowDown,
  type Figure,
  type Rig,
} from './bench';

const RUNS = 5;

const NOTE_FIRST_PAINT_OF_A_BOX = `window.usableAt = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.querySelector('input')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true });
})`;

async function coldLoads(rig: Rig, url: string) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await freshPage(rig);
    await slowDown(page, { hasSlowNetwork: true });
    await page.addInitScript(NOTE_FIRST_PAINT_OF_A_BOX);
    await page.goto(url);
    runs.push({
      ms: await page.evaluate<number>('usableAt'),
      kilobytes: await scriptKilobytes(page),
    });
    await page.close();
  }
  return { ms: median(runs.map(({ ms }) => ms)), kilobytes: runs[0].kilobytes };
}

/** Sign-in, setup, the live screen and a win, with its confetti. */
async function wholeGameKilobytes(rig: Rig): Promise<number> {
  const hall = await rig.server.newHall();
  const page = await freshPage(rig);
  const caller = new CallerPage(page, hall);
  const game = await hall.api.call('startGame', {
    body: { bettingAmount: 10, cardPaletteNumbers: cardsUpTo(3) },
  });
  await caller.postCalls(game, 75);

  await page.goto(gzipOnlyUrl(rig));
  await page.getByLabel('Username').fill(hall.username);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.locator('.open-games .primary').click();
  await caller.soundLoaded();
  const confetti = page.waitForEvent('requestfinished', (request) =>
    request.url().includes('confetti'),
  );
  await caller.check(1);
  await confetti;
  await caller.endByKeys();
  await page.locator('.card-grid').waitFor();
  const kilobytes = await scriptKilobytes(page);
  await page.close();
  return kilobytes;
}

export async function load(rig: Rig): Promise<Figure[]> {
  const ours = await coldLoads(rig, gzipOnlyUrl(rig));
  const bare = await coldLoads(rig, rig.barePageUrl);
  const bareScript = { name: 'bare Preact page', value: bare.kilobytes };
  return [
    {
      name: 'Sign-in usable, slow network and CPU',
      unit: 'ms',
      value: ours.ms,
      limit: bare.ms * 1.25,
      baseline: { ...bareScript, value: bare.ms },
    },
    {
      name: 'Sign-in script, gzipped',
      unit: 'kB',
      value: ours.kilobytes,
      limit: 50,
      baseline: bareScript,
    },
    {
      name: 'Whole game script, gzipped',
      unit: 'kB',
      value: await wholeGameKilobytes(rig),
      limit: 85,
      baseline: bareScript,
    },
  ];
}
