import { expect } from '@playwright/test';
import { CallerPage } from './caller-page';
import { PASSCODE } from './server-process';

/** The caller on a laptop that has a reserve. */
export class ReservePage extends CallerPage {
  get status() {
    return this.page.locator('.reserve-button');
  }

  /** From setup's address, as the link in Settings does. */
  async keep(amount: string) {
    await this.dialog.getByLabel('Credit to keep').fill(amount);
    await this.dialog.getByLabel("Owner's passcode").fill(PASSCODE);
    await this.page.keyboard.press('Enter');
    await this.dialog.getByRole('button', { name: 'Done' }).click();
  }

  /** Setup learns of a dead line with its next request, which a focus brings forward. */
  async expectOffline() {
    await this.page.locator('.card-grid').waitFor();
    await this.page.evaluate("dispatchEvent(new Event('focus'))");
    await expect(this.status).toContainText('Offline');
  }

  /** Starts the sale, and gives the game as the browser has stored it. */
  async startOffline() {
    await this.page.locator('.create button').click();
    await this.soundLoaded();
    return this.page.evaluate<Record<string, never>>(`new Promise((resolve) => {
      indexedDB.open('bingo-hall').onsuccess = ({ target: { result: db } }) => {
        const read = db.transaction('games').objectStore('games').get(localStorage.currentGameId);
        read.onsuccess = () => (db.close(), resolve(read.result));
      };
    })`);
  }

  async playOut({ winningCalls, winningCard, houseWin }) {
    await this.callUpTo(winningCalls);
    if (houseWin) await this.dialog.locator('.primary').click();
    else await this.check(winningCard).then(() => this.endByKeys());
    await this.page.locator('.card-grid').waitFor();
  }

  async playOffline(cards = '1-10') {
    await this.sell(cards);
    const game = await this.startOffline();
    await this.playOut(game as never);
    return game;
  }
}
