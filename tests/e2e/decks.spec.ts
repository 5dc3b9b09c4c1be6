import { cardToWire, type Card } from '@bingo-hall/shared/cards';
import type { Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { cardsUpTo, type CallerPage } from '../support/caller-page';
import { deckOf, giveDeck, importFile, openDeckSettings, typedLines } from '../support/decks';
import { expectAccessible, openOffice, readExport } from '../support/office-page';
import { uploadVoice } from '../support/own-voice';
import { record } from '../support/recorder';
import { expect, test } from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function save(page: Page) {
  await button(page, 'Save the deck').click();
  await expect(button(page, 'Print')).toBeVisible();
}

async function expectFace({ dialog }: CallerPage, { face }: Card) {
  await expect(dialog.locator('.card-face td')).toHaveText(face.map((ball) => `${ball || 'FREE'}`));
}

test.describe(() => {
  // The recorder is an inline script.
  test.use({ bypassCSP: true });

  test('a hall imports and mends 250 cards, and card 250 wins two lines in its own voice @real-clips', async ({
    page,
    caller,
    hall,
  }) => {
    const deck = deckOf(cardsUpTo(250));
    deck[8] = { number: 9, face: deck[0].face };
    const last = deck[249];
    const mistyped = deck.with(249, { number: 250, face: last.face.with(5, 17) });

    // The caller has the built-in deck in its store by the time the owner changes it.
    await openOffice(page, hall, '/dashboard');
    await expect(page.locator('.card-grid button')).toHaveCount(100);
    await openDeckSettings(caller);
    await importFile(page, `Abebe's cards\r\n${typedLines(mistyped)}`);

    await expect(page.getByText("Line 1: Abebe's cards")).toBeVisible();
    await expect(page.getByText('Line 251: Card 250 has 17 under B, in row 2.')).toBeVisible();
    await page.getByLabel('Accept 1 card with the same face').check();
    await expect(button(page, 'Save the deck')).toBeDisabled();
    await expectAccessible(page);
    await button(page, 'Mend: Card No. 250').click();
    await expect(page.getByLabel('B, row 2')).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.type(`${last.face[5]}\n`);
    await save(page);
    expect(await hall.api.call('getCards')).toEqual(deck.map(cardToWire));

    await caller.store({ winningPattern: '["twoLines"]' });
    await page.goto('/dashboard');
    await caller.sell('1 2');
    await page.locator('.card-grid').getByText('230').press('ArrowDown');
    await page.keyboard.press('Space');
    const game = await caller.create();
    const { call } = (await caller.completions(game, 'twoLines')).find(({ card }) => card === 250);
    const ball = game.calledNumbers[call - 1];
    await caller.joinAt(game, call - 1, { audioLanguage: await uploadVoice(caller, [ball]) });
    await caller.check(250);
    await expectFace(caller, last);
    await expect(page.locator('.checked-card')).not.toHaveClass(/is-winner/);
    await page.keyboard.press('Escape');

    const recorder = await record(page);
    await caller.playButton.click();
    await expect(caller.totalCalls).not.toHaveText(new RegExp(`^${call - 1}\\b`));
    await recorder.listenFor(2.5);
    await caller.check(250);
    await expect(page.locator('.checked-card')).toHaveClass(/is-winner/);
    await expect(caller.dialog).toContainText('Two lines');
    const heard = await recorder.heard(
      ['tig', 'male', 'female'].map((voice) => `${voice}/${ball}`),
    );
    expect(heard.map(({ name }) => name)).toContain(`tig/${ball}`);
  });
});

test('an owner generates, types, exports and prints cards, and overwrites nobody unasked', async ({
  page,
  caller,
  hall,
}) => {
  await page.addInitScript('window.print = () => (window.hasPrinted = true)');
  await openDeckSettings(caller);
  await button(page, 'Generate cards').click();
  await page.getByLabel('Number of cards').fill('7');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await button(page, 'Edit: Card No. 2').click();
  await button(page, 'Remove this card').click();

  const [typed] = deckOf([8]);
  await button(page, 'Type in a card').click();
  await expect(page.getByLabel('B, row 1')).toBeFocused();
  const digits = typed.face.filter(Boolean).map((ball) => String(ball).padStart(2, '0'));
  await page.keyboard.type(digits.join(''));
  await button(page, 'Next card').click();
  await expect(page.getByLabel('Card number', { exact: true })).toHaveValue('9');
  await page.keyboard.press('Escape');

  await giveDeck(caller, deckOf([1, 2, 3]));
  await button(page, 'Save the deck').click();
  await page.getByLabel('Someone else changed the deck').check();
  expect(await hall.api.call('getCards')).toHaveLength(3);
  await save(page);

  const cards = await hall.api.call('getCards');
  expect(cards.at(-1)).toEqual(cardToWire(typed));
  expect((await readExport(page, 'Excel')).map(({ card }) => card)).toEqual([1, 3, 4, 5, 6, 7, 8]);

  await expectAccessible(page);
  await button(page, 'Print').click();
  await page.getByRole('menuitem', { name: '6 cards to a sheet' }).click();
  await page.waitForFunction('window.hasPrinted');
  await expect(page.locator('.printed-deck td').first()).toHaveCSS('text-align', 'center');
  const { text: sheets } = await extractText(new Uint8Array(await page.pdf({ format: 'Letter' })));
  expect(sheets.map((sheet) => sheet.match(/Card No/g)?.length)).toEqual([6, 1]);
  expect(sheets[1].replace(/\s+/g, ' ').trim()).toBe(
    `Card No. 8 B I N G O ${typed.face.map((ball) => ball || 'FREE').join(' ')}`,
  );
});

test('a game is played with the faces that the server used, whatever setup shows', async ({
  caller,
  hall,
}) => {
  const [first, second] = [deckOf([1, 2, 3], 1), deckOf([1, 2, 3], 2)];
  await caller.open('/dashboard');
  await caller.sell('1-4');
  await giveDeck(caller, second);
  await expect(async () => {
    await caller.page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(caller.toast('There is no card 4.')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await giveDeck(caller, first);
  await caller.create();
  await caller.check(2);
  await expectFace(caller, first[1]);

  const elsewhere = await hall.api.call('startGame', {
    body: { bettingAmount: 10, cardPaletteNumbers: [1, 2, 3] },
  });
  await giveDeck(caller, second);
  await caller.joinAt(elsewhere, 5);
  await caller.check(3);
  await expectFace(caller, first[2]);
});
