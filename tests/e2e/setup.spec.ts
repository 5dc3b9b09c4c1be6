import { chooseLanguage } from '../support/choose-language';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { expect, test } from './fixtures';

const chosen = (page) => page.locator('.card-grid [aria-pressed=true]');
const createButton = (page) => page.locator('.create button');

test('cards are typed, tapped, kept without a network, cleared, restored and repeated', async ({
  page,
  caller,
}) => {
  await caller.open('/dashboard');

  await test.step('cards are typed, tapped and picked by key', async () => {
    await caller.sell('1-3, 25 31');
    await page.locator('.card-grid').getByRole('button', { name: '2', exact: true }).click();
    await page.keyboard.press('g');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Space');
    await expect(chosen(page)).toHaveText(['1', '3', '12', '25', '31']);
  });

  await test.step('a card that the deck lacks is refused', async () => {
    await caller.sell('40 101');
    await expect(caller.toast('There is no card 101.')).toBeVisible();
    await expect(page.getByLabel('Card numbers')).toHaveValue('40 101');
  });

  await test.step('the sale is kept without a network', async () => {
    // A figure that cannot be fetched is never shown as zero, and the cards come from the store.
    await page.route('**/api/**', (route) => route.abort());
    await page.reload();
    await expect(page.locator('.problem')).toHaveText([/^The server cannot be reached/]);
    await expect(page.locator('.wallet b')).toHaveText('–');
    await expect(chosen(page)).toHaveCount(5);
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.locator('.wallet b')).toHaveText('10,000 Birr');
    await expect(page.locator('.problem')).toHaveCount(0);
  });

  await test.step('a wallet that cannot be read says why, in either language', async () => {
    const json = { message: 'The server met an unexpected error.' };
    await page.route('**/game/setup*', (route) => route.fulfill({ status: 500, json }));
    await page.reload();
    await expect(page.locator('.summary')).toContainText('The wallet could not be read.');
    await chooseLanguage(page, 'am');
    await expect(page.locator('.summary')).toContainText('ሰርቨሩ ያልተጠበቀ ስህተት');
    await chooseLanguage(page, 'en');
    await page.unrouteAll();
    await page.locator('.summary').getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('.wallet b')).toHaveText('10,000 Birr');
  });

  await test.step('a cleared selection is restored', async () => {
    await page.getByRole('button', { name: 'Clear the selection' }).click();
    await expect(createButton(page)).toBeDisabled();
    await page.getByRole('button', { name: 'Restore the saved selection' }).click();
    expect(await caller.stored('selectedNumbers')).toBe('[1,3,25,31,12]');
  });

  await test.step("the last game's cards are repeated", async () => {
    await page.keyboard.type('50');
    expect((await caller.create()).playingCards).toEqual([1, 3, 25, 31, 12, 50]);
    await page.goBack();
    await caller.sell('99');
    await expect(chosen(page)).toHaveText(['99']);
    await page.keyboard.press('r');
    await expect(chosen(page)).toHaveCount(6);
    await page.keyboard.type('ru');
    await expect(chosen(page)).toHaveText(['99']);
    await page.keyboard.press('r');
    await page.keyboard.press('?');
    await expect(caller.dialog).toContainText("RRepeat the last game's cards");
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
  });

  await test.step('the same cards again are called a redraw', async () => {
    await caller.create();
    await expect(page.locator('.notices')).toContainText('Redraw');
  });
});

test('a game that cannot be played or paid for is refused with the reason, and the sale is kept', async ({
  page,
  caller,
}) => {
  await caller.open('/dashboard');
  await caller.sell('1-60');
  const reason = page.locator('.create p');

  await test.step('a bet that is not allowed', async () => {
    for (const [bet, text] of [
      ['', 'Enter a bet amount.'],
      ['9', 'from 10 to 100,000'],
      ['12.5', 'whole number'],
      ['1,5', 'whole number'],
    ]) {
      await page.getByLabel('Bet amount').fill(bet);
      await expect(reason).toContainText(text);
      await expect(createButton(page)).toBeDisabled();
    }
  });

  await test.step('a wallet that is too low, in either language', async () => {
    await page.getByLabel('Bet amount').fill(' 1,000 ');
    await expect(page.locator('.summary')).toContainText('Stakes60,000');
    await createButton(page).click();
    await expect(caller.toast('Insufficient balance in wallet')).toBeVisible();
    await chooseLanguage(page, 'am');
    await createButton(page).click();
    await expect(caller.toast('ቀሪ ሂሳብዎ በቂ አይደለም')).toBeVisible();
    await expect(chosen(page)).toHaveCount(60);
    await chooseLanguage(page, 'en');
    await page.getByLabel('Bet amount').fill('100');
    await expect(page.locator('.summary')).toContainText('The wallet is nearly empty');
  });

  await test.step('too few cards left for the house', async () => {
    await page.getByRole('button', { name: 'Online ×2' }).click();
    await expect(reason).toContainText('60 are sold and 40 are left');
  });

  await test.step('a pattern that six balls cannot make', async () => {
    await page.getByRole('button', { name: 'Very fast' }).click();
    expect([await caller.stored('gameType'), await caller.stored('storedGameType')]).toEqual(
      Array(2).fill('strategic-six-call'),
    );
    await page.getByRole('button', { name: /^Winning Pattern/ }).click();
    await page.getByRole('button', { name: 'Full House' }).click();
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(reason).toContainText('can be made with six balls');
  });
});

test('a double click, a lost answer and a reload pay once between them', async ({
  page,
  caller,
  hall,
}) => {
  await caller.open('/dashboard');
  await caller.sell('1-10');
  await page.route('**/game/start', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await createButton(page).dblclick();
  await expect(caller.toast('will not charge you twice')).toBeVisible();

  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await expect(page.locator('.open-games')).toContainText('Game 1 is still open');
  await caller.create(() => createButton(page).dblclick());
  expect(await hall.api.call('stats')).toMatchObject({ totalGames: 1, wallet: 9980 });
});

test('a start whose answer was lost is shown, not doubled, and not brought back once ended', async ({
  page,
  caller,
  hall,
}) => {
  await caller.open('/dashboard');
  await caller.sell('1-10');
  await page.route('**/game/start', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await createButton(page).click();
  await expect(page.locator('.open-games')).toContainText('Game 1 is still open');
  await expect(page.locator('.wallet b')).toHaveText('9,980 Birr');

  await page.getByLabel('Bet amount').fill('20');
  await createButton(page).click();
  await expect(caller.toast('Game 1 was paid for')).toBeVisible();

  const { gameId } = await caller.lastGame();
  await hall.api.call('endGame', { params: { gameId }, body: {} });
  await page.getByLabel('Bet amount').fill('10');
  await caller.create();
  await expect(page.locator('.notices')).toContainText('Game 2');
});

test('corrupt storage gives the defaults, and a slow start says so and freezes the sale', async ({
  page,
  caller,
}) => {
  await page.clock.install();
  await caller.open('/dashboard', {
    dashboardVersion: 'v9',
    gameVersion: 'constructor',
    audioLanguage: 'klingon',
    callSpeed: '1',
    storedGameType: 'jackpot',
    winningPattern: '["rows","spiral"]',
    selectedNumbers: '{',
    draftCards: '[1,2,3,999]',
    multiplierBettingAmounts: 'null',
    pendingStart: '7',
    deckNumbers: '[1,1]',
    volume: '11',
    language: 'xx',
  });
  await expect(page.locator('.setup-classic')).toBeVisible();
  const card = await page.locator('.card-grid button').nth(49).boundingBox();
  const release = await caller.hold('**/game/start');
  const request = page.waitForRequest('**/game/start');
  await page.keyboard.press('Control+Enter');
  await expect(createButton(page)).toHaveText('Creating Game...');
  await page.keyboard.type('c7\n');
  await page.mouse.click(card.x + 5, card.y + 5);
  await expect(chosen(page)).toHaveText(['1', '2', '3']);
  await page.clock.fastForward(4000);
  await expect(caller.toast('Still trying')).toBeVisible();
  await caller.create(async () => release());
  expect((await request).postDataJSON()).toEqual({
    gameType: 'regular',
    bettingAmount: 10,
    cardPaletteNumbers: [1, 2, 3],
    winningPatterns: ['any'],
    callSpeed: 5000,
    seedHash: expect.stringMatching(/^[\da-f]{64}$/),
    clientSeed: expect.stringMatching(/^[\da-f]{16}$/),
  });
  await expect(page.locator('.live-stage')).toBeVisible();
});

test('settings keep the voice, the speed and the patterns, which the carousel then shows', async ({
  page,
  caller,
}) => {
  await page.clock.install();
  await caller.open('/settings');
  const toggle = async (name) => {
    await page.getByRole('button', { name, exact: true }).click();
    return caller.stored('winningPattern');
  };
  expect(await toggle('Cross')).toBe('["cross"]');
  expect(await toggle('Cross')).toBe('["any"]');
  await toggle('Cross');
  expect(await toggle('Line or corners')).toBe('["any"]');
  await toggle('Four corners');
  expect(await toggle('Any diagonal')).toBe('["corners","diagonals"]');
  await page.getByLabel('Audio Language').selectOption('Tigrinya');
  await page.getByLabel('Call Speed').selectOption('7 s');
  expect([await caller.stored('audioLanguage'), await caller.stored('callSpeed')]).toEqual([
    'tig',
    '7000',
  ]);

  expect(await seriousAccessibilityFaults(page)).toEqual([]);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.getByRole('link', { name: 'Back' }).click();
  const board = page.locator('.carousel .pattern-board');
  const seen = new Set();
  const showNext = async () => {
    await page.clock.fastForward(2000);
    return seen.add(await board.getAttribute('data-board')).size;
  };
  await expect.poll(showNext, { intervals: [50] }).toBe(3);
});

test('the last five games and the gallery are a click away', async ({ page, caller, hall }) => {
  for (const bettingAmount of [10, 20, 30, 40, 50, 60]) {
    const { gameId } = await hall.api.call('startGame', {
      body: { bettingAmount, cardPaletteNumbers: [1, 2, 3, 4, 5] },
    });
    if (bettingAmount < 60) await hall.api.call('endGame', { params: { gameId }, body: {} });
  }
  await caller.open('/dashboard', { language: 'am' });
  await page.getByRole('button', { name: 'ያለፉት አምስት ጨዋታዎች' }).click();
  await expect(caller.dialog.locator('tbody tr')).toHaveText([
    /60አላለቀም240 ብር/,
    ...[50, 40, 30, 20].map((bet) => new RegExp(`${bet}አልቋልአሸናፊ የለም`)),
  ]);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await chooseLanguage(page, 'en');
  await page.getByRole('link', { name: 'All cards' }).click();
  await page.locator('.gallery h2').first().waitFor();
  expect(await page.locator('.gallery h2').allTextContents()).toEqual(
    Array.from({ length: 100 }, (_, i) => `Card No. ${i + 1}`),
  );
});
