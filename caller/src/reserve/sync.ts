// The one loop that delivers and renews. It runs for as long as the page lives, on any screen.
import { ApiError } from '@bingo-hall/shared/client';
import { fromBirr, minus } from '@bingo-hall/shared/money';
import { renewedClock } from '@bingo-hall/shared/reserve';
import { signal } from '@preact/signals';
import { isUnanswered } from '../api/failures';
import { askIfThere, sendRenewal, type Renewal } from '../api/reserve';
import { findReserve } from '../hall/reserve';
import { reserveText } from '../i18n/sections/reserve';
import { deliverAll, deliveredCount } from '../outbox/delivery';
import { hallKey, noticeExpiry, token } from '../session/session';
import { warn } from '../ui/toasts';
import { deliverLog } from './deliver';
import {
  changeHeld,
  forgetHeld,
  held,
  isWaiting,
  pruneLog,
  readAllHeld,
  readHeld,
  type Held,
} from './held';
import { ANSWER_WITHIN_MS, canFallBack, line } from './line';
import { isRefusedAs } from './problems';

const TICK_MS = 3000;
const UNHURRIED_MS = 15_000;
const RENEW_EVERY_MS = 120_000;

/** Why the last round failed, unless it was for want of a line. */
export const syncError = signal<unknown>();
let lastRoundAt = 0;
let round: Promise<void> | undefined;

/** `isCurrent` says that nothing has happened here since the request, so the answer knows it all. */
export function withRenewal(before: Held, renewal: Renewal, isCurrent: boolean): Held {
  const { terms = before.terms, till, ...state } = renewal;
  const clock = renewedClock(Date.parse(state.renewedAt), Date.parse(state.serverTime), Date.now());
  const delivered = Math.max(before.oldest, Math.min(before.delivered, state.delivered));
  const renewed = { ...before, state, terms, clock, delivered, isUnknown: false };
  if (!isCurrent || isWaiting(renewed)) return renewed;
  return {
    ...renewed,
    till: {
      ...till,
      movements: till.shift?.id === before.till.shift?.id ? before.till.movements : [],
    },
    // These differ only after a game was set aside, or this browser's storage was put back.
    spent: minus(fromBirr(state.funded), fromBirr(state.remaining)),
    lastSequence: Math.max(before.lastSequence, state.lastSequence),
  };
}

async function renew(asked: Held): Promise<Held> {
  const renewal = await sendRenewal(asked, asked.terms.id);
  const changed = await changeHeld(asked.hall, (now) => ({
    held: withRenewal(now, renewal, now.edits === asked.edits),
  }));
  return changed.held;
}

async function deliverOwn(ours: Held): Promise<void> {
  if (!isWaiting(ours)) return;
  const refusedCount = await deliverLog(ours.hall);
  if (refusedCount > 0) warn(reserveText().setAside(refusedCount));
  deliveredCount.value++;
}

/** Gives true for a line that answers, but too slowly to play on. */
async function tryLine({ deployment }: Held): Promise<boolean> {
  const askedAt = performance.now();
  await askIfThere(deployment);
  line.value = 'back';
  const isSlow = performance.now() - askedAt > ANSWER_WITHIN_MS;
  // A game that was open when the line dropped is older than all in the log.
  await deliverAll();
  return isSlow;
}

async function catchUp(hall: string): Promise<void> {
  let ours: Held | undefined;
  while ((ours = await readHeld(hall))) {
    await deliverOwn(ours);
    ours = await readHeld(hall);
    if (!ours || !token.peek() || hall !== hallKey.peek()) return;
    ours = await renew(ours);
    if (isWaiting(ours)) continue;
    await pruneLog(ours);
    if (ours.state.status !== 'active' && (await forgetHeld(hall))) {
      if (ours.state.status !== 'returned') warn(reserveText().stops.closed);
      await findReserve();
    }
    return;
  }
}

async function runRound(): Promise<void> {
  const hall = hallKey.peek();
  let isSlow = false as boolean;
  try {
    await navigator.locks.request('bingo-hall reserve', async () => {
      const ours = await readHeld(hall);
      if (ours && line.peek() !== 'up') isSlow = await tryLine(ours);
      await catchUp(hall);
      // A hall that has signed out must still have its games delivered.
      for (const other of await readAllHeld()) await deliverLog(other.hall).catch(() => undefined);
    });
    syncError.value = undefined;
  } catch (error) {
    if (isUnanswered(error) || (error instanceof ApiError && error.status >= 502)) {
      line.value = 'down';
      return;
    }
    syncError.value = error;
    if (noticeExpiry(error)) void sync();
    if (isRefusedAs(error, 'reserveNotFound')) {
      await changeHeld(hall, (now) => ({ held: { ...now, isUnknown: true } })).catch(
        () => undefined,
      );
    }
  }
  if (!held.peek() || (line.peek() === 'back' && !(isSlow && canFallBack()))) line.value = 'up';
}

/** Resolves after a round that began after this call. It never fails. */
export async function sync(): Promise<void> {
  await round;
  await (round ??= runRound().finally(() => {
    round = undefined;
    lastRoundAt = performance.now();
  }));
}

async function tick(): Promise<void> {
  const isDue =
    line.peek() !== 'up' || (!syncError.peek() && (await readAllHeld()).some(isWaiting));
  // A round on a slow line, or one for another hall alone, is not worth making at every tick.
  const isUrgent = isDue && held.peek() !== undefined && line.peek() !== 'back';
  const gap = isUrgent ? 0 : isDue ? UNHURRIED_MS : RENEW_EVERY_MS;
  if (!round && performance.now() - lastRoundAt > gap) await sync();
}

export function keepInSync(): void {
  setInterval(() => void tick().catch(() => undefined), TICK_MS);
  addEventListener('online', () => void sync());
  void sync();
}
