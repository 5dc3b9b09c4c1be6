import { expect, type Page } from '@playwright/test';
import type { CallerPage } from './caller-page';
import { PASSWORD } from './server-process';

/** The till, which opens as a dialog of setup. */
export class TillPage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  button(name: string) {
    return this.dialog.getByRole('button', { name, exact: true });
  }

  open() {
    return this.page.locator('.till-button').click();
  }

  async signIn(name: string, pin: string) {
    await this.button(name).click();
    await this.page.keyboard.type(pin);
    await this.page.keyboard.press('Enter');
  }

  async openShift(openingCash?: string) {
    const box = this.dialog.getByLabel('Cash in the till now');
    if (openingCash) await box.fill(openingCash);
    // The form takes no Enter in its first moment, for the figure that it offers.
    await expect(async () => {
      if (await box.isVisible()) await box.press('Enter');
      await expect(this.page.locator('.till-button')).toContainText('The shift is open', {
        timeout: 700,
      });
    }).toPass();
  }

  async close(countedCash: string) {
    await this.button('Close the shift').click();
    await this.dialog.getByLabel('Cash counted').fill(countedCash);
    await this.button('Next').click();
    await this.button('Close the shift').press('Enter');
  }

  line(name: string) {
    return this.dialog.getByRole('row', { name }).getByRole('cell');
  }
}

/** Through the API. Gives the cashier's id. */
export async function addCashier(caller: CallerPage, name: string, pin: string) {
  const token = await caller.gateToken('settings');
  return (await caller.hall.api.call('addCashier', { token, body: { name, pin } })).id;
}

export async function addPerson(
  caller: CallerPage,
  username: string,
  role: 'owner' | 'accountant',
) {
  const token = await caller.gateToken('settings');
  await caller.hall.api.call('addPerson', { token, body: { username, password: PASSWORD, role } });
}

/** On the caller's sign-in page, or on that of the owner's portal. */
export async function signInAs(page: Page, address: string, username: string, password = PASSWORD) {
  await page.goto(address);
  await page.locator('[name=username]').fill(username);
  await page.locator('[type=password]').fill(password);
  await page.keyboard.press('Enter');
}
