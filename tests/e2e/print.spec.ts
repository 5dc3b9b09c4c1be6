import { extractText } from 'unpdf';
import { seriousAccessibilityFaults } from '../support/page-checks';
import { expect, test } from './fixtures';

function printedText({ paletteNumber, numbers }) {
  const rows = [0, 1, 2, 3, 4].flatMap((row) =>
    Object.values(numbers).map((column) => column[row]),
  );
  return `Bingo Card Card #${paletteNumber} B I N G O ${rows.join(' ')}`;
}

test('the ticked cards print one, four or six to a sheet, and the gallery has them all', async ({
  page,
  caller,
  hall,
}) => {
  const deck = await hall.api.call('getCards');
  const printed = deck.slice(0, 8).toSpliced(2, 1).map(printedText);
  const openDialog = page.getByRole('button', { name: 'Print Selected Cards', exact: true });
  await caller.open('/dashboard');
  await expect(openDialog).toBeDisabled();
  await page.evaluate(`{
    const { open } = window;
    window.prints = 0;
    window.open = (...args) => Object.assign(open(...args), { print: () => prints++ });
  }`);
  await caller.sell('1-8');

  await test.step('the ticked cards print one, four or six to a sheet', async () => {
    for (const [index, perSheet] of [1, 4, 6].entries()) {
      await openDialog.click();
      await page.getByLabel('Cartella 3').uncheck();
      await caller.dialog.getByRole('button', { name: String(perSheet), exact: true }).click();
      const opened = page.waitForEvent('popup');
      await page.getByRole('button', { name: 'Print Selected Cards (7)' }).click();
      await expect.poll(() => page.evaluate('prints')).toBe(index + 1);

      const popup = await opened;
      await expect(popup.locator('td').first()).toHaveCSS('text-align', 'center');
      const expected = Array.from({ length: Math.ceil(7 / perSheet) }, (_, sheet) =>
        printed.slice(sheet * perSheet, (sheet + 1) * perSheet).join(' '),
      );
      for (const format of ['A4', 'Letter']) {
        const { text: sheets } = await extractText(new Uint8Array(await popup.pdf({ format })));
        const texts = sheets.map((text) => text.replace(/\s+/g, ' ').trim());
        expect(texts, `${perSheet} to a sheet of ${format}`).toEqual(expected);
      }
      await popup.close();
    }
  });

  await test.step('a blocked window is explained, and no cards cannot be printed', async () => {
    await page.evaluate('void (window.open = () => null)');
    await openDialog.click();
    await page.getByRole('button', { name: 'Print Selected Cards (8)' }).click();
    await expect(caller.dialog).toContainText('The browser blocked the print window.');
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
    for (const box of await caller.dialog.getByRole('checkbox').all()) await box.press('Space');
    await expect(page.getByRole('button', { name: 'Print Selected Cards (0)' })).toBeDisabled();
  });

  await test.step('the gallery has every card', async () => {
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'All cards' }).click();
    await expect(page.locator('.gallery li h2')).toHaveText(
      deck.map(({ paletteNumber }) => `Card No. ${paletteNumber}`),
    );
    // The cards are all alike, and axe takes seconds over a hundred tables.
    await page
      .locator('.gallery li:nth-child(n + 3)')
      .evaluateAll((cards) => cards.forEach((card) => card.remove()));
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
  });
});
