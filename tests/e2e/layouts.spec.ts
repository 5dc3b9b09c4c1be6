import { PATTERN_NAMES } from '@bingo-hall/shared/patterns';
import { cardsUpTo } from '../support/caller-page';
import { overflowOf, seriousAccessibilityFaults } from '../support/page-checks';
import { expect, test } from './fixtures';

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1366, height: 768 };
const TELEVISION = { width: 1920, height: 1080 };

test.use({ reducedMotion: 'reduce' });

/** Ends in English, at the laptop's size. */
async function expectToFit(page, isOneScreen = true) {
  for (let language = 0; language < 2; language++) {
    await page.locator('.language').click();
    for (const size of [PHONE, TELEVISION, LAPTOP]) {
      await page.setViewportSize(size);
      expect
        .soft(await overflowOf(page, isOneScreen && size !== PHONE), `${size.width} px`)
        .toEqual([]);
    }
  }
}

const LAYOUTS = [
  ['/dashboard', 'v1', 'classic', 'v1', 'Create Game'],
  ['/dashboard', 'v2', 'side-menu', 'v2', 'Create Game'],
  ['/dashboard', 'v3', 'wall', 'v3', 'Create Game'],
  ['/dashboard', 'v4', 'till', 'v1', 'Create Game'],
  ['/dashboard', 'v5', 'steps', 'v2', 'Launch Game'],
  ['/dashboard', 'v6', 'keyboard', 'v3', 'Start'],
  ['/dashboard', 'v7', 'touch', 'v1', 'Create Game'],
  ['/dashboard', 'v8', 'phone', 'v2', 'Start Game'],
  ['/abazh', 'styled', 'styled', 'v1', 'Start Game'],
  ['/abazh', 'plain', 'plain', 'v1', 'Start Game'],
];

for (const [path, version, file, gameVersion, label] of LAYOUTS) {
  test(`${path} ${version} fits, and sets up a game that is played`, async ({
    page,
    caller,
    hall,
  }) => {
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
    const loaded = new Set();
    page.on('request', (request) => loaded.add(/\/js\/([\w-]+)\./.exec(request.url())?.[1]));

    await caller.open(path, {
      dashboardVersion: version,
      multiplierTheme: version,
      gameVersion,
      bettingAmount: '100',
    });
    await caller.sell('1-60');
    await page.locator('.card-grid').getByRole('button', { name: '77' }).click();
    await expect(page.locator('.open-games')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Last five games' })).toBeVisible();
    await expect(page.locator('.terms')).toBeVisible();
    await expectToFit(page, version !== 'v8');
    expect.soft(await seriousAccessibilityFaults(page)).toEqual([]);
    expect(LAYOUTS.map(([, , each]) => each).filter((each) => loaded.has(each))).toEqual([file]);

    const game = await caller.create(() =>
      page.getByRole('button', { name: label, exact: true }).click(),
    );
    expect(game.playingCards).toEqual([...cardsUpTo(60), 77]);
    await caller.playButton.click();
    await expect(page.locator('.board .latest')).toContainText(game.calledNumbers[0].slice(1));
    await caller.check(77);
    await expect(caller.dialog).toContainText('Not a winner');
    await page.keyboard.press('e');
    await page.getByRole('button', { name: 'End the game' }).click();
    await expect(page.locator('.card-grid')).toBeVisible();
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
    await expectToFit(page);
    expect.soft(await seriousAccessibilityFaults(page)).toEqual([]);
  }
  expect(await caller.stored('gameVersion')).toBe('v3');

  const bets = {
    gameType: 'multiplierBingo' as const,
    bettingAmount: Array(100).fill(100),
    cardPaletteNumbers: cardsUpTo(100),
  };
  await caller.joinAt(await hall.api.call('startGame', { body: bets }), 40);
  await expect(page.locator('.live-multiplier .recent .ball')).toHaveCount(5);
  await expectToFit(page);
  expect.soft(await seriousAccessibilityFaults(page)).toEqual([]);
});

test('switching the setup layout keeps the sale', async ({ page, caller }) => {
  await caller.open('/dashboard');
  await caller.sell('1-5');
  await page.getByLabel('Layout').selectOption('v4');
  for (const key of ['2', '0', '-', '2', '1', 'Add']) {
    await page.locator('.keypad').getByRole('button', { name: key }).click();
  }
  await expect(page.locator('.chosen-cards button')).toHaveText([
    '21',
    '20',
    '5',
    '4',
    '3',
    '2',
    '1',
  ]);
  await page.getByLabel('Layout').selectOption('v8');
  await expect(page.locator('.mobile-notice')).toContainText('የሞባይል ስሪት');
  await expect(page.locator('.card-grid [aria-pressed=true]')).toHaveCount(7);
  expect(await caller.stored('dashboardVersion')).toBe('v8');
});
