import { expect, type Page } from '@playwright/test';
import { PASSWORD, SUPER_PASSWORD } from './server-process';

/** The screens of the super-admin and a reseller, in English. */
export class NetworkPage {
  readonly page: Page;
  readonly username: string;
  readonly password: string;

  constructor(page: Page, username = 'super', password = SUPER_PASSWORD) {
    this.page = page;
    this.username = username;
    this.password = password;
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get rows() {
    return this.page.locator('tbody tr');
  }

  row(text: string) {
    return this.rows.filter({ hasText: text });
  }

  figure(name: string) {
    return this.page.getByRole('group', { name, exact: true });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async go(panel: string) {
    await this.page.getByRole('menuitem', { name: panel }).click();
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(panel);
  }

  /** Fills fields by their names, and presses Enter in the last. */
  async submit(values: Record<string, string>) {
    await this.fill(values);
    await this.page.keyboard.press('Enter');
  }

  async fill(values: Record<string, string>) {
    for (const [name, value] of Object.entries(values))
      await this.page.locator(`input[name="${name}"]`).last().fill(value);
  }

  async signIn(path: string) {
    await this.page.goto(path);
    await this.submit({ username: this.username, password: this.password });
    await this.page.getByRole('menu').waitFor();
  }

  /** Gives the owner's passcode, if the server made one. */
  async register(username: string, deployment: string) {
    await this.button('Register a hall').click();
    await this.dialog.getByLabel('Deployment').selectOption(deployment);
    await this.submit({ username, password: PASSWORD });
    return this.closeHandOver('/login');
  }

  async closeHandOver(path: string) {
    await expect(this.dialog).toContainText(`Signs in at ${new URL(path, this.page.url())}`);
    const [passcode] = await this.dialog.locator('code').allInnerTexts();
    await this.dialog.press('Escape');
    return passcode;
  }
}
