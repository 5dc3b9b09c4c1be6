import { extractText } from 'unpdf';
import { expect, test } from './fixtures';

for (const [perSheet, format] of [
  [1, 'A4'],
  [4, 'A4'],
  [6, 'A4'],
  [1, 'Letter'],
  [4, 'Letter'],
  [6, 'Letter'],
] as const) {
  test(`cards print ${perSheet} to a sheet of ${format}, with their own numbers`, async ({
    page,
    caller,
    hall,
  }) => {
    await page.addInitScript(`{
      const { open } = window;
      window.open = (...args) => Object.assign(open(...args), { print: () => (window.hasPrinted = true) });
    }`);
    await caller.open('/dashboard');
    await expect(page.getByRole('button', { name: 'Print Selected Cards' })).toBeDisabled();
    await caller.sell('1-8');
    await page.getByRole('button', { name: 'Print Selected Cards' }).click();
    await page.getByLabel('Cartella 3').uncheck();
    await caller.dialog.getByRole('button', { name: String(perSheet), exact: true }).click();
    const opened = page.waitForEvent('popup');
    await page.getByRole('button', { name: 'Print Selected Cards (7)' }).click();
    await page.waitForFunction('window.hasPrinted');

    const { text: sheets } = await extractText(
      new Uint8Array(await (await opened).pdf({ format })),
    );
    const cards = (await hall.api.call('getCards'))
      .slice(0, 8)
      .filter((card) => card.paletteNumber !== 3);
    const printed = cards.map(({ paletteNumber, numbers }) => {
      const rows = [0, 1, 2, 3, 4].flatMap((row) =>
        Object.values(numbers).map((column) => column[row]),
      );
      return `Bingo Card Card #${paletteNumber} B I N G O ${rows.join(' ')}`;
    });
    const expected = Array.from({ length: Math.ceil(7 / perSheet) }, (_, sheet) =>
      printed.slice(sheet * perSheet, (sheet + 1) * perSheet).join(' '),
    );
    expect(sheets.map((text) => text.replace(/\s+/g, ' ').trim())).toEqual(expected);
  });
}

test('a blocked print window is reported', async ({ page, caller }) => {
  await page.addInitScript('window.open = () => null');
  await caller.open('/dashboard');
  await caller.sell('1');
  await page.getByRole('button', { name: 'Print Selected Cards' }).click();
  await page.getByRole('button', { name: 'Print Selected Cards (1)' }).click();
  await expect(caller.dialog).toContainText('The browser blocked the print window.');
  await page.getByLabel('Cartella 1').uncheck();
  await expect(page.getByRole('button', { name: 'Print Selected Cards (0)' })).toBeDisabled();
});
