import type { Santim } from '@bingo-hall/shared/money';
import { computed, signal } from '@preact/signals';
import { fetchInTime, token } from '../session/session';
import { creditOf, held } from './held';
import { stopOf } from './problems';

/** With the time to draw the screen, a line that hangs is shown as down within five seconds. */
export const ANSWER_WITHIN_MS = 4000;

/** `back` is a line that answers again, but too slowly to play on, or with games still to deliver. */
export const line = signal<'up' | 'down' | 'back'>('up');

export const isOffline = computed(() => held.value !== undefined && line.value !== 'up');

/** Of the game that setup is selling. */
export const nextCommission = signal<Santim>();

/** With nothing to fall back on, a slow line is better than none. */
export function canFallBack(): boolean {
  const ours = held.peek();
  return !!ours && !stopOf(ours) && creditOf(ours) >= Math.max(1, nextCommission.peek() ?? 0);
}

/** Resolves with the whole answer at hand. `onProgress` is called for each part of it. */
async function fetchWhole(
  url: string,
  init: RequestInit | undefined,
  onProgress: () => void,
): Promise<Response> {
  const response = await fetchInTime(url, init);
  // A proxy that has lost its server answers too, and so does a captive portal.
  if (response.status >= 502 || response.headers.get('Content-Type')?.includes('text/html')) {
    throw new Error('The answer is not from the server');
  }
  const reader = response.clone().body?.getReader();
  do onProgress();
  while (reader && !(await reader.read()).done);
  return response;
}

export async function fetchOrGoOffline(url: string, init?: RequestInit): Promise<Response> {
  if (!held.peek() || !token.peek()) return fetchInTime(url, init);
  if (line.peek() === 'down') throw new Error('The line is down');
  let isHasty = line.peek() === 'up' && canFallBack();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise((resolve, reject) => {
      function waitAnew(): void {
        clearTimeout(timer);
        if (isHasty) timer = setTimeout(reject, ANSWER_WITHIN_MS, new Error('The line hangs'));
      }
      waitAnew();
      fetchWhole(url, init, waitAnew).then(resolve, reject);
    });
  } catch (error) {
    line.value = 'down';
    throw error;
  } finally {
    isHasty = false;
    clearTimeout(timer);
  }
}

/** The server's answer or, as soon as the line counts as down, the laptop's own. */
export async function unlessOffline<T>(
  online: () => Promise<T>,
  offline: () => Promise<T>,
): Promise<T> {
  if (isOffline.peek()) return offline();
  let stop = (): void => undefined;
  const dropped = new Promise<never>((_, reject) => {
    stop = isOffline.subscribe((is) => is && reject(new Error('The line is down')));
  });
  try {
    return await Promise.race([online(), dropped]);
  } catch (error) {
    if (isOffline.peek()) return await offline();
    throw error;
  } finally {
    stop();
  }
}
