// Retakes the pictures in docs/images from the running product.
import { fileURLToPath } from 'node:url';
import { addDays, addisDay } from '@bingo-hall/shared/calendar';
import { chromium } from '@playwright/test';
import { CallerPage } from '../support/caller-page';
import { chooseLanguage } from '../support/choose-language';
import { launchOptions } from '../support/chromium';
import '../support/ensure-chromium';
import { ServerProcess, SUPER_PASSWORD } from '../support/server-process';
import { signInAs } from '../support/till-page';

const SOLD = [
  2, 3, 5, 8, 12, 13, 17, 21, 22, 25, 29, 31, 34, 38, 40, 44, 47, 52, 55, 56, 61, 64, 68, 73, 77,
  80, 84, 89, 92, 96,
];

const server = await new ServerProcess().start();
const demoServer = new ServerProcess();
const today = addisDay(new Date());
const browser = await chromium.launch(launchOptions());
try {
  const viewport = { width: 1366, height: 768 };
  const page = await browser.newPage({ baseURL: server.url, viewport, reducedMotion: 'reduce' });
  const hall = await server.newHall({ name: 'demo', wallet: 50_000 });
  const caller = new CallerPage(page, hall);

  async function take(name: string, shown = page) {
    await shown.evaluate('document.fonts.ready');
    await shown.waitForTimeout(500);
    await shown.screenshot({
      path: fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)),
    });
  }

  await hall.api.call('updateJackpot', {
    body: { jackpotEnabled: true, jackpotContributionRate: 0.35 },
  });
  for (const bettingAmount of [500, 300, 200]) {
    const body = { bettingAmount, cardPaletteNumbers: SOLD };
    const { gameId, winningCard, winningCalls, calledNumbers } = await hall.api.call('startGame', {
      body,
    });
    await hall.api.call('isWinner', {
      params: { gameId, cardNumber: String(winningCard) },
      body: { calledNumbers: calledNumbers.slice(0, winningCalls) },
    });
    await hall.api.call('endGame', { params: { gameId }, body: {} });
  }
  await caller.addBonus({ winWithinCalls: 10, bonusValue: 500 });
  const token = await caller.gateToken('settings');
  const { code } = await hall.api.call('openRoom', { token, body: { name: 'Lion Bingo' } });
  await caller.open('/dashboard', { bettingAmount: '50', callSpeed: '7000' });
  await caller.sell(SOLD.join(' '));
  await take('setup');

  const tv = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
  });
  await tv.goto(`${server.url.replace('127.0.0.1', 'hall.test')}/tv/${code}`);
  await tv.locator('.tv-tools.is-away').waitFor();
  await take('television', tv);
  await tv.close();

  await page.getByRole('button', { name: 'Slow' }).click();
  const game = await caller.create();
  await caller.callUpTo(game.winningCalls);
  await caller.playButton.click();
  await page.waitForTimeout(1000);
  await take('live');

  await caller.playButton.click();
  await chooseLanguage(page, 'am');
  await caller.check((await caller.completions(game)).at(-1).card);
  await caller.check(game.winningCard);
  await take('check');

  await server.kill();
  const demo = await demoServer.start('demo');
  const [, username, password] = /username: (demo-\S+) +password: (\S+)/.exec(demo.output);
  const days = new URLSearchParams({ startDate: addDays(today, -29), endDate: today });
  await new CallerPage(page, await demo.signIn(username, password)).open(
    `${demo.url}/reports?${days}`,
    { language: 'en' },
  );
  await page.locator('.recharts-bar-rectangle').first().waitFor();
  await take('dashboard');

  await page.goto(`${demo.url}/admin`);
  await page.locator('[name=username]').fill('super');
  await page.locator('[name=password]').fill(SUPER_PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: username }).waitFor();
  await take('halls');

  await page.setViewportSize({ width: 390, height: 844 });
  await signInAs(page, `${demo.url}/owner`, 'demo-owner', password);
  await page.getByRole('region', { name: username }).waitFor();
  await take('own-halls');
} finally {
  await browser.close();
  await Promise.all([server.dispose(), demoServer.dispose()]);
}
