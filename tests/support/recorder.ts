import { fileURLToPath } from 'node:url';
import { ALL_BALLS, ballLabel } from '@bingo-hall/shared/cards';
import type { Page } from '@playwright/test';

export interface Heard {
  /** Such as `female/B5`. */
  name: string;
  /** Seconds on the audio clock. */
  at: number;
  score: number;
  nextScore: number;
}

const ANNOUNCEMENTS = ['started', 'paused', 'winner', 'not-winner', 'not-in-game', 'locked'];

export function clipsOf(voice: string): string[] {
  return [...ALL_BALLS.map(ballLabel), ...ANNOUNCEMENTS].map((name) => `${voice}/${name}`);
}

/** Starts recording the page's sound output. */
export async function record(page: Page) {
  await page.addScriptTag({ path: fileURLToPath(new URL('audio-probe.js', import.meta.url)) });
  await page.evaluate('audioProbe.start()');
  return {
    heard: (clips: string[]) =>
      page.evaluate<Heard[]>(`audioProbe.heard(${JSON.stringify(clips)})`),
    shown: () => page.evaluate<{ ball: string; at: number }[]>('audioProbe.shown'),
    /** Waits on the audio clock, which a busy machine can hold back. */
    async listenFor(seconds: number) {
      const until = (await page.evaluate<number>('Howler.ctx.currentTime')) + seconds;
      await page.waitForFunction(`Howler.ctx.currentTime > ${until}`, null, {
        polling: 50,
        timeout: 0,
      });
    },
  };
}
