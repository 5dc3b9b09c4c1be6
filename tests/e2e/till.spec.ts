import { CallerPage } from '../support/caller-page';
import { expectAccessible, openOffice, passGate, play } from '../support/office-page';
import { overflowOf, seriousAccessibilityFaults } from '../support/page-checks';
import { PASSCODE, PASSWORD } from '../support/server-process';
import { addCashier, addPerson, signInAs, TillPage } from '../support/till-page';
import { expect, test } from './fixtures';

const PHONE = { width: 390, height: 844 };

async function winAndEnd(caller: CallerPage, game) {
  await caller.callUpTo(game.winningCalls);
  await caller.check(game.winningCard);
  await caller.endByKeys();
}

test('the owner sets up two cashiers, they hand over with a shortage, and the owner finds it on a phone', async ({
  page,
  hall,
  caller,
}) => {
  const till = new TillPage(page);
  const owner = `owner-of-${hall.username}`;

  await test.step('the owner adds two cashiers and a sign-in of their own', async () => {
    await openOffice(page, hall, '/reports/settings?tab=people');
    await passGate(page);
    for (const [name, pin] of Object.entries({ Almaz: '0412', Bekele: '7777' })) {
      await page.getByRole('button', { name: 'Add a cashier' }).click();
      await page.getByLabel('Name').fill(name);
      await page.locator('[name=pin]').fill(pin);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('button', { name: `Edit: ${name}` })).toBeVisible();
    }
    await page.getByRole('button', { name: 'Add a person' }).click();
    await page.getByLabel('Username').fill(owner);
    await page.locator('[name=password]').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: `Remove: ${owner}` })).toBeVisible();
    await page.getByRole('tab', { name: 'Rules and passwords' }).click();
    await page.getByLabel('Cashiers must sign in').check();
    await page
      .getByRole('region', { name: 'Rules of play' })
      .getByRole('button', { name: 'Save' })
      .click();
    await expect.poll(async () => (await hall.api.call('hallRules')).requiresCashier).toBe(true);
  });

  await test.step('a start asks for a cashier and a shift, and keeps the sale', async () => {
    await caller.open('/dashboard', { bettingAmount: '20', storedGameType: 'strategic-six-call' });
    await caller.sell('1-10');
    await page.locator('.create button').click();
    await till.signIn('Almaz', '0412');
    await till.openShift('500');
    const game = await caller.create();
    await winAndEnd(caller, game);
    await expect(page.locator('.payouts')).toHaveText(
      `Pay for game 1 Card ${game.winningCard}: 160 Birr`,
    );
  });

  await test.step('the first cashier counts blind, and the second takes over', async () => {
    await caller.sell('1-3');
    await till.open();
    await expect(till.button('Close the shift')).toBeVisible();
    await expect(till.dialog).not.toContainText('540');
    await till.close('510');
    await expect(till.line('Expected cash')).toHaveText('540');
    await expect(till.line('Short')).toHaveText('−30');
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
    await till.button('Done').press('Enter');
    await till.signIn('Bekele', '7777');
    await expect(till.dialog.getByLabel('Cash in the till now')).toHaveValue('510');
    await till.openShift();
    expect((await caller.create()).playingCards).toEqual([1, 2, 3]);
    expect((await caller.lastGame()).cashier.name).toBe('Bekele');
  });

  await test.step('the owner finds the shortage', async () => {
    await page.setViewportSize(PHONE);
    await signInAs(page, '/login', owner);
    const card = page.getByRole('region', { name: hall.username });
    await expect(card.getByRole('group', { name: 'Stakes today' })).toContainText('260.00');
    await expect(card).toContainText('On shiftBekele');
    expect(await overflowOf(page, false)).toEqual([]);
    await expectAccessible(page);
    await card.getByRole('link', { name: '30.00 Birr short: Almaz' }).click();
    await expect(page.getByRole('row', { name: 'Over or short' })).toContainText('-30.00');
  });
});

test('a wrong setup records its refund, and a movement whose answer is lost counts once', async ({
  page,
  caller,
}) => {
  const till = new TillPage(page);
  await caller.open('/settings', { bettingAmount: '20', storedGameType: 'strategic-six-call' });
  await page.getByRole('link', { name: 'Till' }).click();
  await till.openShift('500');
  await caller.sell('1-10');
  await caller.create();
  await page.keyboard.press('e');
  await page.getByRole('button', { name: 'Wrong setup' }).click();
  await page.keyboard.type('Wrong bet');
  await page.keyboard.press('Enter');
  await winAndEnd(caller, await caller.create());

  await till.open();
  await till.button('Expense').click();
  await till.dialog.getByLabel('Amount').fill('1,5');
  await till.dialog.getByLabel('Note').fill('<b>Tea</b>');
  await page.keyboard.press('Enter');
  await expect(till.dialog.getByRole('alert')).toContainText('“1,5” is not an amount');
  await till.dialog.getByLabel('Amount').fill('15');
  await caller.loseAnswerTo('**/movements');
  await till.button('Record').dblclick();
  await expect(till.dialog.getByRole('row')).toHaveText([
    /RefundGame 1 · Wrong bet.*−200/,
    /<b>Tea<\/b>.*−15/,
  ]);
  await till.close('525');
  await expect(till.line('The count agrees')).toHaveText('0');

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.printed-sheet')).toContainText('Expected cash525');
  await expect(page.locator('.setup')).toBeHidden();
});

test('a cashier who is switched off finishes the game, and is then asked for no more than a name', async ({
  page,
  hall,
  caller,
}) => {
  const till = new TillPage(page);
  const id = await addCashier(caller, 'Almaz', '0412');
  await addCashier(caller, 'Bekele', '7777');
  await caller.open('/dashboard#till', { storedGameType: 'strategic-six-call' });
  await till.signIn('Almaz', '9999');
  await expect(till.dialog.getByRole('alert')).toContainText('4 more tries');
  await till.signIn('Almaz', '0412');
  await till.openShift('0');
  await caller.sell('1-3');
  const game = await caller.create();
  const token = await caller.gateToken('settings');
  await hall.api.call('updateCashier', { token, params: { id }, body: { isActive: false } });
  await winAndEnd(caller, game);

  await expect(page.locator('.till-button')).toContainText('Pick a cashier');
  expect(await caller.lastGame()).toMatchObject({
    status: 'finished',
    winnerCard: game.winningCard,
  });
  await page.keyboard.press('t');
  await expect(till.dialog.locator('.cashier-names button')).toHaveText(['Bekele']);
});

test('a claim for a card that was not sold is on the display and on record, also after an outage', async ({
  page,
  context,
  hall,
  caller,
}) => {
  await caller.open('/dashboard');
  await caller.sell('1-3');
  const { gameId } = await caller.create();
  const display = await context.newPage();
  await display.goto('/display');
  await display.locator('.display-game').waitFor();
  await page.route('**/api/**', (route) => route.abort());
  await caller.check(50);
  await expect(display.locator('.unsold-card')).toHaveText('Card 50was not sold for this game');
  await page.unroute('**/api/**');
  const record = () => hall.api.call('gameRecord', { params: { gameId } });
  await expect.poll(record).toMatchObject({ unsoldClaims: [{ card: 50, calls: 0 }] });
  await caller.check(1);
  await expect(display.locator('.unsold-card')).toBeHidden();
});

test("the hall's rules hide kinds in setup, and the jackpot asks for the passcode", async ({
  page,
  hall,
  caller,
}) => {
  await hall.api.call('updateJackpot', {
    body: { jackpotEnabled: true, jackpotContributionRate: 0.05 },
  });
  await play(hall);
  await caller.setRules({ allowedKinds: ['fast', 'slow', 'jackpot'], jackpotNeedsOwner: true });
  await caller.open('/abazh');
  await expect(page).toHaveURL('/dashboard');
  await expect(page.locator('.kind-tabs button')).toHaveText(['Fast', 'Slow']);
  await expect(page.locator('.till-button')).toHaveCount(0);

  await page.getByRole('button', { name: 'Jackpot settings' }).click();
  await page.getByLabel('Share of commission').selectOption('10%');
  await passGate(page);
  await expect(page.locator('.jackpot')).toContainText('10%');

  await caller.sell('1-3');
  await page.getByRole('button', { name: 'Play Jackpot' }).click();
  await expect(caller.dialog).toContainText("In this hall the jackpot needs the owner's passcode.");
  expect((await caller.create(() => passGate(page, PASSCODE))).gameType).toBe('jackpot');
});

test("where cashiers must sign in, the laptop's reports ask for the passcode", async ({
  page,
  hall,
  caller,
}) => {
  await play(hall);
  await caller.setRules({ requiresCashier: true });
  await openOffice(page, hall, '/reports');
  await passGate(page);
  await expect(page.getByRole('group', { name: 'Till cash' })).toContainText('200.00');
  await page.getByRole('menuitem', { name: 'Recent Games' }).click();
  await expect(page.getByRole('row', { name: /Regular/ })).toBeVisible();
});

test('an accountant sees halls of both deployments, and is offered nothing that changes one', async ({
  page,
  server,
  hall,
  caller,
}) => {
  const other = await server.newHall({ deployment: '2' });
  const username = `books-of-${hall.username}`;
  await addPerson(caller, username, 'accountant');
  await addPerson(new CallerPage(page, other), username, 'accountant');
  await play(other);

  await signInAs(page, '/owner', username);
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(2);
  await page.getByRole('link', { name: other.username }).click();
  await expect(page.getByRole('group', { name: 'Till cash' })).toContainText('200.00');
  await expect(page.getByRole('menuitem', { name: 'Settings' })).toHaveCount(0);
  for (const name of [
    'Wallet Statement',
    'Shift Closes',
    'Free Game Scheduler',
    'Bonus Management',
  ]) {
    await page.getByRole('menuitem', { name }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.getByRole('button', { name: /CSV/ })).toBeVisible();
    await expect(
      page.getByRole('button', { name: /Ask for|Close the|Schedule|Cancel|New/ }),
    ).toHaveCount(0);
  }
});
