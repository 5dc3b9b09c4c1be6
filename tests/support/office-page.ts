import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { PASSCODE } from './server-process';

export async function passGate(page: Page, passcode = PASSCODE) {
  await page.locator('[name=passcode]').fill(passcode);
  await page.keyboard.press('Enter');
}

/** Presses an export button, and reads the file back as a record for each row, keyed by heading. */
export async function readExport(
  page: Page,
  format: 'CSV' | 'Excel',
): Promise<Record<string, unknown>[]> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: new RegExp(format) }).click();
  const bytes = await readFile(await (await download).path());
  if (format === 'CSV' && bytes.toString('hex', 0, 3) !== 'efbbbf')
    throw new Error('Excel needs a byte-order mark');

  const [headings, ...rows] =
    format === 'CSV'
      ? Papa.parse(bytes.toString(), { dynamicTyping: true }).data
      : await readSheet(bytes);
  return rows.map((row) =>
    Object.fromEntries(headings.map((heading, index) => [heading, row[index] ?? null])),
  );
}
