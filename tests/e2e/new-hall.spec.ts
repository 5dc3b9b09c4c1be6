import { cardToWire } from '@bingo-hall/shared/cards';
import { deckOf } from '../support/decks';
import { expectAccessible, openOffice, passGate } from '../support/office-page';
import { expect, test } from './fixtures';

test('a new owner follows the list, and pastes the cards of an old program', async ({
  page,
  hall,
}) => {
  const button = (name: string) => page.getByRole('button', { name });
  const [old, printed] = [deckOf([1, 2], 2), deckOf([1, 2, 3])];
  const source = (deck) => JSON.stringify(deck.map(({ face }) => face));

  await openOffice(page, hall, '/reports');
  await page.getByRole('link', { name: 'Bring your cards' }).click();
  await passGate(page);
  await button('Import cards').click();
  await page
    .getByLabel('Or paste')
    .fill(`const old = ${source(old)};\nconst printed = ${source(printed)};`);
  await button('Read these cards').click();
  await button('printed 3 cards').click();
  await expect(page.getByText('numbered in order, 1 to 3')).toBeVisible();
  await button('Save the deck').click();
  await expect(page.getByText('not saved yet')).toBeHidden();
  expect(await hall.api.call('getCards')).toEqual(printed.map(cardToWire));

  await page.goBack();
  await button('I work alone').click();
  await expect(page.getByText('Set up your hall: 2 of 5')).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByRole('link', { name: 'Keep a reserve' })).toHaveAttribute(
    'href',
    '/dashboard#reserve',
  );
  await button('Hide').click();
  await expect(page.getByText('Set up your hall')).toBeHidden();
});

test('the cashier gets the bets, speeds and patterns that the owner picks', async ({
  page,
  hall,
  caller,
}) => {
  await openOffice(page, hall, '/reports/settings');
  await passGate(page);
  await page.getByLabel('Quick bets, in Birr').fill('40, 30 birr');
  await page.getByLabel('Speeds, in seconds').fill('4 8');
  await page.keyboard.press('Enter');
  await expect(page.getByText('quick bets and speeds are saved')).toBeVisible();

  await page.getByRole('tab', { name: 'Patterns' }).click();
  await page.getByLabel('Find a pattern').fill('ጀበና');
  await expect(page.getByRole('region', { name: 'Gallery' }).getByRole('listitem')).toHaveText([
    /Jebena\d+ calls/,
  ]);
  await page.getByLabel('Cashier sees it: Jebena').check();
  await page.getByLabel('Favourite: Jebena').check();
  await page.getByLabel('Find a pattern').fill('z shape');
  await page.getByLabel('Cashier sees it: Z Shape').uncheck();
  await expectAccessible(page);
  await expect.poll(() => hall.api.call('menu')).toMatchObject({ hiddenPatterns: ['zPattern'] });

  await page.goto('/dashboard');
  await expect(page.locator('.bet-suggestions button')).toHaveText(['30', '40']);
  await expect(page.locator('.speed option')).toHaveText([/^4/, /^8/]);
  await page.locator('.pattern-picker button').click();
  const tiles = page.locator('.pattern-tiles button');
  await expect(tiles.first()).toHaveText('Jebena');
  await expect(tiles.filter({ hasText: 'Z Shape' })).toHaveCount(0);
  await tiles.first().click();
  await page.keyboard.press('Escape');
  await caller.sell('1 2 3');
  const starting = page.waitForRequest('**/game/start');
  await caller.create();
  expect((await starting).postDataJSON()).toMatchObject({
    winningPatterns: ['Jebena'],
    callSpeed: 4000,
  });
});
