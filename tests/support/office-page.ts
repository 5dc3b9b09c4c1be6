import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { cardsUpTo } from './caller-page';
import { seriousAccessibilityFaults } from './page-checks';
import { PASSCODE, type TestHall } from './server-process';

type Row = Record<string, unknown>;

/** Opens an address with the hall signed in, without loading the caller first. */
export async function openOffice(page: Page, hall: TestHall, address: string, language = 'en') {
  const { token, adminId = '', username } = hall;
  await page.addInitScript(
    (values) => {
      if (location.protocol === 'http:' && !localStorage.getItem('username'))
        for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
    },
    { token, adminId, username, language, callSpeed: '3000' },
  );
  await page.goto(address);
}

/** Goes to an address as the browser's Forward button would, which spares loading the app again. */
export async function moveTo(page: Page, address: string) {
  await page.evaluate((url) => {
    history.pushState(history.state, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

export async function expectLoaded(page: Page) {
  await expect(page.getByText(/^(Loading|በመጫን ላይ)\.\.\.$/)).toHaveCount(0);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

export async function expectAccessible(page: Page) {
  await expectLoaded(page);
  expect.soft(await seriousAccessibilityFaults(page), page.url()).toEqual([]);
}

/** Ten cards at 20 Birr, through the API. With no winner, the game ends unclaimed. */
export async function play({ api }: TestHall, changes = {}, winner?: number) {
  const body = { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10), ...changes };
  const game = await api.call('startGame', { body });
  const params = { gameId: game.gameId, cardNumber: String(winner) };
  if (winner) await api.call('isWinner', { params, body: { calledNumbers: game.calledNumbers } });
  await api.call('endGame', { params, body: {} });
  return game;
}

export async function passGate(page: Page, passcode = PASSCODE) {
  await page.locator('[name=passcode]').fill(passcode);
  await page.keyboard.press('Enter');
}

/** Presses an export button, and reads the file back as a record for each row, keyed by heading. */
export async function exportFile(page: Page, format: 'CSV' | 'Excel') {
  const downloading = page.waitForEvent('download');
  const button = page.getByRole('button', { name: new RegExp(format) });
  await button.click();
  const download = await downloading;
  // Until the progress has given way to the button again, a link would ask before leaving.
  await button.waitFor();
  const bytes = await readFile(await download.path());
  if (format === 'CSV' && bytes.toString('hex', 0, 3) !== 'efbbbf')
    throw new Error('Excel needs a byte-order mark');

  const [headings, ...lines] =
    format === 'CSV'
      ? Papa.parse(bytes.toString(), { dynamicTyping: true }).data
      : await readSheet(bytes);
  const plain = (cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : (cell ?? null));
  const rows: Row[] = lines.map((line) =>
    Object.fromEntries(headings.map((heading, index) => [heading, plain(line[index])])),
  );
  // A workbook's totals come after an empty row.
  const hasTotals = lines.at(-2)?.every((cell) => cell === null);
  return {
    name: download.suggestedFilename(),
    rows: hasTotals ? rows.slice(0, -2) : rows,
    totals: hasTotals ? rows.at(-1) : undefined,
  };
}

export async function readExport(page: Page, format: 'CSV' | 'Excel'): Promise<Row[]> {
  return (await exportFile(page, format)).rows;
}

export async function readTotals(page: Page): Promise<Row | undefined> {
  return (await exportFile(page, 'Excel')).totals;
}
