import { computed, signal } from '@preact/signals';
import { fetchInTime, token, transport } from '../session/session';
import { creditOf, held } from './held';
import { stopOf } from './problems';

/** With the time to draw the screen, a line that hangs is shown as down within five seconds. */
const ANSWER_WITHIN_MS = 4000;

/** `back` is a line that answers again, while the laptop still has games to deliver. */
export const line = signal<'up' | 'down' | 'back'>('up');

export const isOffline = computed(() => held.value !== undefined && line.value !== 'up');

/** A proxy that has lost its server answers too, and so does a captive portal. */
function isFromServer({ status, headers }: Response): boolean {
  return status < 502 && !headers.get('Content-Type')?.includes('text/html');
}

async function fetchOrGoOffline(url: string, init?: RequestInit): Promise<Response> {
  const ours = held.peek();
  if (!ours || !token.peek()) return fetchInTime(url, init);
  if (line.peek() === 'down') throw new Error('The line is down');
  // With nothing to fall back on, a slow line is better than none.
  const isHasty = creditOf(ours) > 0 && !stopOf(ours);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const limit = new Promise<never>((_, reject) => {
    if (isHasty) timer = setTimeout(reject, ANSWER_WITHIN_MS, new Error('The line hangs'));
  });
  try {
    const response = await Promise.race([fetchInTime(url, init), limit]);
    if (!isFromServer(response)) line.value = 'down';
    return response;
  } catch (error) {
    line.value = 'down';
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export function watchLine(): void {
  transport.fetch = fetchOrGoOffline;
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
