import { PATTERN_NAMES } from '@bingo-hall/shared/patterns';
import { cardsUpTo } from '../support/caller-page';
import { chooseLanguage } from '../support/choose-language';
import { overflowOf, seriousAccessibilityFaults } from '../support/page-checks';
import { expect, test } from './fixtures';

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1366, height: 768 };
const TELEVISION = { width: 1920, height: 1080 };

/** Begins and ends in English, at the laptop's size. */
async function expectFitAndAccessible(page, name, isOneScreen = true) {
  for (const [code, script, sizes] of [
    ['am', /[ሀ-ፚ]/, [LAPTOP, TELEVISION, PHONE]],
    ['en', /[a-z]{4}/, [PHONE, TELEVISION, LAPTOP]],
  ] as const) {
    await chooseLanguage(page, code);
    await expect(page.locator('.create button, .play')).toHaveText(script);
    for (const size of sizes) {
      await page.setViewportSize(size);
      const faults = await overflowOf(page, isOneScreen && size !== PHONE);
      expect.soft(faults, `${name} at ${size.width} px`).toEqual([]);
    }
  }
  expect.soft(await seriousAccessibilityFaults(page), name).toEqual([]);
}

/** Each layout's stored name, its file, and the label of its start button. */
const SETUPS = {
  '/dashboard': [
    ['v1', 'classic', 'Create Game'],
    ['v2', 'side-menu', 'Create Game'],
    ['v3', 'wall', 'Create Game'],
    ['v4', 'till', 'Create Game'],
    ['v5', 'steps', 'Launch Game'],
    ['v6', 'keyboard', 'Start'],
    ['v7', 'touch', 'Create Game'],
    ['v8', 'phone', 'Start Game'],
  ],
  '/abazh': [
    ['styled', 'styled', 'Start Game'],
    ['plain', 'plain', 'Start Game'],
  ],
};

for (const [path, layouts] of Object.entries(SETUPS)) {
  test(`each layout of ${path} loads when chosen, keeps the sale, fits, and starts a game`, async ({
    page,
    caller,
    server,
  }) => {
    test.slow();
    // Enough for the games, and little enough to be warned of.
    const hall = await server.newHall({ wallet: 20_000 });
    Object.assign(caller, { hall });
    await hall.api.call('updateJackpot', {
      body: { jackpotEnabled: true, jackpotContributionRate: 0.35 },
    });
    await hall.api.call('startGame', {
      body: { bettingAmount: 400, cardPaletteNumbers: cardsUpTo(100) },
    });
    await caller.setRules({
      lastBallOnly: true,
      wholeBirrPrizes: true,
      multiplierRule: 'cards-less-commission',
    });
    await caller.addBonus({
      triggerType: 'bonus-pool',
      bonusPool: 5000,
      minBonusAmount: 100,
      maxBonusAmount: 1000,
    });
    // The default layout comes with setup itself.
    const loaded = new Set(['classic']);
    page.on('request', (request) => loaded.add(/\/js\/([\w-]+)\./.exec(request.url())?.[1]));
    const files = layouts.map(([, file]) => file);
    await caller.open(path, { multiplierTheme: 'styled', bettingAmount: '100' });

    for (const [index, [version, file, label]] of layouts.entries()) {
      await test.step(file, async () => {
        await caller.sell('1-60');
        await page.getByLabel('Layout').selectOption(version);
        await page.locator(`main[class*="${file}"]`).waitFor();
        expect(files.filter((each) => loaded.has(each))).toEqual(files.slice(0, index + 1));
        if (file === 'till') {
          for (const key of ['7', '7', '-', '7', '7', 'Add']) {
            await page.locator('.keypad').getByRole('button', { name: key }).click();
          }
          await expect(page.locator('.chosen-cards button').first()).toHaveText('77');
        } else {
          await page.locator('.card-grid button').getByText('77').click();
        }
        if (file === 'phone')
          await expect(page.locator('.mobile-notice')).toContainText('የሞባይል ስሪት');
        await expect(page.locator('.open-games')).toBeVisible();
        await expect(page.getByRole('button', { name: 'Last five games' })).toBeVisible();
        await expect(page.locator('.terms')).toBeVisible();
        await expectFitAndAccessible(page, file, file !== 'phone');

        const game = await caller.create(() =>
          page.getByRole('button', { name: label, exact: true }).click(),
        );
        expect(game.playingCards).toEqual([...cardsUpTo(60), 77]);
        if (file === 'plain') {
          await caller.callUpTo(6);
          await expect(page.locator('.live-multiplier .recent .ball')).toHaveCount(5);
          await expectFitAndAccessible(page, 'the multiplier game');
        }
        await caller.endUnclaimed();
        await page.locator('.card-grid').waitFor();
      });
    }
    const key = path === '/abazh' ? 'multiplierTheme' : 'dashboardVersion';
    expect(await caller.stored(key)).toBe(layouts.at(-1)[0]);
  });
}

test('the live layouts fit at their fullest, and switching between them loses nothing', async ({
  page,
  caller,
  server,
}) => {
  const hall = await server.newHall({ wallet: 100_000_000 });
  Object.assign(caller, { hall });
  await caller.setRules({ wholeBirrPrizes: true });
  const body = {
    gameType: 'house' as const,
    bettingAmount: 9999,
    cardPaletteNumbers: cardsUpTo(50),
    winningPatterns: PATTERN_NAMES.slice(1),
  };
  let game;
  await hall.api.call('startGame', { body });
  do game = await hall.api.call('startGame', { body });
  while (game.houseWin);
  await caller.joinAt(game, 74);
  for (const card of [1, 2, 3]) await caller.check(card);
  expect.soft(await seriousAccessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');

  for (const [version, name, recentBalls] of [
    ['v1', 'stage', 6],
    ['v2', 'light-board', 6],
    ['v3', 'daylight', 5],
  ] as const) {
    await page.getByLabel('Layout').selectOption(version);
    await expect(page.locator(`.live-${name} .recent .ball`)).toHaveCount(recentBalls);
    await expect(page.locator('.board .called')).toHaveCount(74);
    await expect(page.locator('.prize')).toContainText('Won by card 1, 2, 3');
    await expectFitAndAccessible(page, name);
  }
  expect(await caller.stored('gameVersion')).toBe('v3');

  for (const key of ['v', '?']) {
    await page.locator('[data-numbers]').press(key);
    await caller.dialog.waitFor();
    expect.soft(await seriousAccessibilityFaults(page), key).toEqual([]);
    await page.keyboard.press('Escape');
  }
});

test('a phone shows the board, the card box and two checked cards whole, and names each of many patterns', async ({
  page,
  caller,
  hall,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const winningPatterns = PATTERN_NAMES.slice(1);
  const body = { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(3), winningPatterns };
  await caller.joinAt(await hall.api.call('startGame', { body }), 2, { callSpeed: '15000' });
  await expect(page.locator('.win-condition')).toHaveText('Any of 22 patternsAny row');
  await page.keyboard.press('Space');
  await expect(page.locator('.countdown')).toHaveText(/Next Number in\d+sec/);
  for (const part of ['.current-ball', '.prize', '.board', '.play', '.check-form']) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }

  await caller.check(1);
  await caller.check(2);
  for (const part of ['.checked-card:first-child', '.checked-card:nth-child(2)', '.board']) {
    await expect(caller.dialog.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});
