import type { GatedFeature } from '@bingo-hall/shared/access';
import { cardFromWire, parseBall, type Card } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { DEFAULT_RULES, type HallRules } from '@bingo-hall/shared/games';
import { judge, patternNamed, type PatternName } from '@bingo-hall/shared/patterns';
import { expect, type BrowserContext, type Page } from '@playwright/test';
import { PASSCODE, type TestHall } from './server-process';

export type Started = AnswerOf<'startGame'>;

const HOUR_MS = 3_600_000;

/** The caller as its operator works it. Selectors here hold in both languages. */
export class CallerPage {
  readonly page: Page;
  readonly hall: TestHall;

  constructor(page: Page, hall: TestHall) {
    this.page = page;
    this.hall = hall;
  }

  get playButton() {
    return this.page.locator('.play');
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get totalCalls() {
    return this.page.locator('.total-calls b');
  }

  toast(text: string | RegExp) {
    return this.page.locator('.toast:visible').filter({ hasText: text }).first();
  }

  /** Opens a page already signed in, with the given values in localStorage. */
  async open(url: string, storage: Record<string, string> = {}) {
    const { token, adminId, username } = this.hall;
    // Any document of the site gives its storage, and an empty one costs least.
    await this.page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html' }), {
      times: 1,
    });
    await this.page.goto(url.replace(/^(\w+:\/\/[^/]+)?.*/, '$1/empty'));
    await this.store({ token, adminId: adminId ?? '', username, callSpeed: '3000', ...storage });
    await this.page.goto(url);
  }

  async store(values: Record<string, string>) {
    await this.page.evaluate((entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, value);
    }, Object.entries(values));
  }

  stored(key: string) {
    return this.page.evaluate((name) => localStorage.getItem(name), key);
  }

  async sell(cards: string) {
    await this.page.locator('.card-grid').waitFor();
    await this.page.locator('.card-entry input').fill(cards);
    await this.page.locator('.card-entry input').press('Enter');
  }

  async create(press = () => this.page.locator('.create button').click()): Promise<Started> {
    const answer = this.page.waitForResponse(
      (response) => response.url().endsWith('/game/start') && response.ok(),
    );
    await press();
    const started = (await (await answer).json()) as Started;
    await this.soundLoaded();
    return started;
  }

  async soundLoaded() {
    await this.page.locator('.live').waitFor();
    await expect(this.page.locator('.sound-overlay')).toBeHidden({ timeout: 30_000 });
  }

  async check(card: number) {
    await this.page.keyboard.type(String(card));
    await this.page.keyboard.press('Enter');
  }

  /** Of a game that has been won. */
  async endByKeys() {
    await this.page.keyboard.press('e');
    await this.page.keyboard.press('Enter');
  }

  async gateToken(feature: GatedFeature) {
    const body = { feature, username: this.hall.username, passcode: PASSCODE };
    return (await this.hall.api.call('gate', { body })).token;
  }

  async setRules(rules: Partial<HallRules>) {
    const token = await this.gateToken('settings');
    await this.hall.api.call('updateHallRules', { token, body: { ...DEFAULT_RULES, ...rules } });
  }

  /** Adds 50 Birr to every game, unless `changes` say otherwise. */
  async addBonus(changes = {}) {
    const body = {
      name: 'Holiday',
      bonusType: 'fixed' as const,
      bonusValue: 50,
      triggerType: 'time-based' as const,
      startDateTime: new Date(Date.now() - HOUR_MS).toISOString(),
      endDateTime: new Date(Date.now() + HOUR_MS).toISOString(),
      ...changes,
    };
    await this.hall.api.call('createBonus', { token: await this.gateToken('bonuses'), body });
  }

  /** Resolves, once the free game is due, with its deadline. */
  async scheduleFreeGame() {
    const token = await this.gateToken('free-games');
    const body = { scheduledDateTime: new Date(Date.now() + 1500).toISOString() };
    await this.hall.api.call('scheduleFreeGame', { token, body });
    const deadline = async () => (await this.hall.api.call('nextGame')).freeGameDeadline;
    await expect.poll(deadline).not.toBeNull();
    return new Date(await deadline());
  }

  async lastGame() {
    return (await this.hall.api.call('myGames', { query: {} })).games[0];
  }

  /** What the server has on record: each ball called, and each card checked or locked. */
  async record({ gameId }: Started) {
    const { events } = await this.hall.api.call('getGame', { params: { gameId } });
    return events.map((event) =>
      'ball' in event ? event.ball : 'card' in event ? `${event.type} ${event.card}` : event.type,
    );
  }

  /** The server acts on the next matching request, and its answer never arrives. */
  loseAnswerTo(url: string) {
    return this.page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  }

  /**
   * Resumes, and pauses at the given call. The audio clock is put forward rather than waited for,
   * so from here on the page's sound is out of step: a test that listens must not use this.
   */
  async callUpTo(calls: number) {
    await this.page.evaluate(`(async () => {
      const { ctx } = Howler;
      const real = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'currentTime').get;
      ctx.skipped ??= 0;
      Object.defineProperty(ctx, 'currentTime', {
        configurable: true,
        get: () => real.call(ctx) + ctx.skipped,
      });
      const find = (selector) => document.querySelector(selector);
      const tick = () => new Promise((resolve) => setTimeout(resolve, 25));
      find('.play').click();
      await tick();
      while (find('.countdown b') && find('.total-calls b').textContent < ${calls}) {
        ctx.skipped += 1;
        await tick();
      }
      if (find('.countdown b')) find('.play').click();
    })()`);
    await expect(this.totalCalls).toHaveText(String(calls));
  }

  /** Calls one more ball, and pauses. */
  async callOne() {
    const calls = Number(await this.totalCalls.textContent()) + 1;
    await this.callUpTo(calls);
    return calls;
  }

  /** Makes a paused game's next heartbeat due now, by putting the page's clock forward. */
  async hurryHeartbeat() {
    await this.page.evaluate(`{
      const now = performance.now.bind(performance);
      performance.now = () => now() + 10_000;
    }`);
  }

  /** Ends a game that nobody has won. */
  async endUnclaimed() {
    await this.page.keyboard.press('e');
    await this.page.getByRole('button', { name: 'End the game' }).click();
  }

  /** Keeps matching requests waiting until the function that it gives is called. */
  async hold(url: string) {
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await this.page.route(url, (route) => released.then(() => route.continue()));
    return release;
  }

  async postCalls(started: Started, calls: number, from = 0) {
    const at = new Date().toISOString();
    const events = started.calledNumbers
      .slice(0, calls)
      .map((ball, index) => ({ type: 'called' as const, ball, calls: index + 1, at }))
      .slice(from);
    await this.hall.api.call('postEvents', {
      params: { gameId: started.gameId },
      body: { from, events },
    });
  }

  /** Takes up, from setup, a game that was started through the API and is `calls` balls in. */
  async joinAt(started: Started, calls: number, storage: Record<string, string> = {}) {
    await this.postCalls(started, calls);
    await this.open('/dashboard', storage);
    await this.resume(started);
  }

  /** Takes up one of the open games that setup offers. */
  async resume({ gameId }: Started) {
    await this.page.locator(`[data-game="${gameId}"] .primary`).click();
    await this.soundLoaded();
    await this.confirmLastBall();
  }

  /** Answers the question that a game from another device opens with, if it is asked. */
  async confirmLastBall() {
    await this.page.locator('.live').waitFor();
    const confirm = this.page.locator('.last-ball .primary');
    if (await confirm.isVisible()) await confirm.press('Enter');
  }

  /** The call at which each card in play completes, earliest first. */
  async completions(started: Started, pattern: PatternName = 'any') {
    const deck: Card[] = (await this.hall.api.call('getCards')).map(cardFromWire);
    const balls = started.calledNumbers.flatMap((label) => parseBall(label) ?? []);
    return deck
      .filter(({ number }) => started.playingCards.includes(number))
      .map(({ number, face }) => {
        const verdict = judge(face, [patternNamed(pattern)], balls);
        return { card: number, call: verdict.isComplete ? verdict.completedAtCall : Infinity };
      })
      .sort((a, b) => a.call - b.call);
  }
}

export function cardsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/**
 * For tests that do not listen. Every built-in clip becomes a moment of silence, since fetching and
 * decoding a voice's 84 clips is much of the work of opening the caller.
 */
export async function silenceClips({ context }: { context: BrowserContext }) {
  const silence = Buffer.alloc(44 + 960);
  // A WAV file: 16-bit mono at 48 kHz.
  silence.write('52494646e403000057415645666d7420100000000100010080bb0000', 'hex');
  silence.write('007701000200100064617461c0030000', 28, 'hex');
  await context.addInitScript((base64) => {
    const { fetch } = window;
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    window.fetch = (url, init) =>
      String(url).startsWith('/static/audio/')
        ? Promise.resolve(new Response(bytes))
        : fetch(url, init);
  }, silence.toString('base64'));
}
