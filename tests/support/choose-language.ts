import type { ScreenLanguage } from '@bingo-hall/shared/words';
import type { Page } from '@playwright/test';

/** On any page of the caller, or on a phone's. */
export async function chooseLanguage(page: Page, code: ScreenLanguage): Promise<void> {
  await page.locator('.language select').selectOption(code);
}
