import type { Page } from '@playwright/test';
import { CallerPage, cardsUpTo } from '../support/caller-page';
import { freshPage, median, type Figure, type Rig } from './bench';

const CLAIMS = 30;

// From the key press to the end of the first frame that has the dialog in it.
const TIME_NEXT_ENTER = `void (window.verdictMs = new Promise((resolve) => {
  addEventListener('keydown', ({ timeStamp }) => {
    requestAnimationFrame(function look() {
      if (document.querySelector('dialog[open]')) setTimeout(() => resolve(performance.now() - timeStamp));
      else requestAnimationFrame(look);
    });
  }, { once: true, capture: true });
}))`;

async function timeClaims(page: Page): Promise<number[]> {
  const times = [];
  for (let card = 1; card <= CLAIMS; card++) {
    await page.locator('input').first().fill(String(card));
    await page.waitForTimeout(300);
    await page.evaluate(TIME_NEXT_ENTER);
    await page.keyboard.press('Enter');
    times.push(await page.evaluate<number>('verdictMs'));
    await page.keyboard.press('Escape');
  }
  await page.close();
  return times;
}

export async function verdict(rig: Rig): Promise<Figure[]> {
  const hall = await rig.server.newHall();
  const page = await freshPage(rig);
  const game = await hall.api.call('startGame', {
    body: { bettingAmount: 10, cardPaletteNumbers: cardsUpTo(100) },
  });
  await new CallerPage(page, hall).joinAt(game, 40);
  const ours = await timeClaims(page);

  const barePage = await freshPage(rig);
  await barePage.goto(rig.barePageUrl);
  const bare = await timeClaims(barePage);

  const figure = (name: string, of: (times: number[]) => number): Figure => ({
    name: `Enter to verdict on screen, ${name} of ${CLAIMS}`,
    unit: 'ms',
    value: of(ours),
    limit: 50,
    baseline: { name: 'bare Preact dialog', value: of(bare) },
  });
  return [figure('median', median), figure('worst', (times) => Math.max(...times))];
}
