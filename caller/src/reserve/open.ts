import { seedHashOf } from '@bingo-hall/shared/draw';
import { ZERO, type Santim } from '@bingo-hall/shared/money';
import type { NextGame } from '../api/hall';
import type { Reserve } from '../hall/reserve';
import { reserveText } from '../i18n/sections/reserve';
import { withTimeLimit } from '../platform/time-limit';
import { clientSeed } from '../sale/client-seed';
import { warn } from '../ui/toasts';
import { creditOf, held, isWaiting, readHeld, waitingGames, type Held } from './held';
import { isInUse, isStorageKept, shortWallet } from './in-use';
import { isOffline, line, unlessOffline, watchLine } from './line';
import { deckOf, nextGameOf, startOffline } from './play';
import { isRefusedAs, problemOf, stopOf } from './problems';
import { refuseIfWaiting, takeEntries } from './results';
import { Status } from './Status';
import { keepInSync, sync, syncIfOlderThan } from './sync';
import { till } from './till';

/** Setup's terms can be this much newer than the reserve's. */
const FRESH_MS = 60_000;
const DELIVERY_WAIT_MS = 1500;

let lastWallet: Santim = ZERO;
let isRunning = false;

function fromHeld<T>(answer: (ours: Held) => T): () => Promise<T> {
  return async () => {
    const ours = await readHeld();
    if (!ours) throw new Error(reserveText().stops.closed);
    return answer(ours);
  };
}

function whileInUse<T>(online: () => Promise<T>, answer: (ours: Held) => T): Promise<T> {
  return isInUse.peek() ? fromHeld(answer)() : unlessOffline(online, fromHeld(answer));
}

/** A short wallet is still asked about, since a top-up puts the hall back on it. */
async function askNextGame(online: () => Promise<NextGame>): Promise<NextGame> {
  const next = await online();
  syncIfOlderThan(FRESH_MS);
  lastWallet = next.wallet;
  if (next.wallet > (shortWallet.peek() ?? Infinity)) shortWallet.value = undefined;
  return isInUse.peek() ? fromHeld((ours) => ({ ...nextGameOf(ours), till: next.till }))() : next;
}

async function takeOver(error: unknown): Promise<void> {
  const text = reserveText();
  if (isOffline.peek()) throw new Error(text.wentOffline);
  // The refusal may be of a block, which the reserve must learn of.
  await withTimeLimit(DELIVERY_WAIT_MS, sync());
  const ours = held.peek();
  if (!isRefusedAs(error, 'insufficientBalance') || !ours || stopOf(ours) || creditOf(ours) <= 0)
    return;
  shortWallet.value = lastWallet;
  throw new Error(text.walletIsShort);
}

const RESERVE: Reserve = {
  ...{ isInUse, till, takeOver, refuseIfWaiting, Status },
  nextGame: (online) => unlessOffline(() => askNextGame(online), fromHeld(nextGameOf)),
  commitment: (online) => whileInUse(online, ({ seed }) => seedHashOf(seed)),
  deck: (online) => whileInUse(online, deckOf),
  lastGames: (online) =>
    unlessOffline(
      online,
      fromHeld(({ lastGames }) => [...lastGames]),
    ),
  unlessInUse: (online, instead) => whileInUse(online, () => instead),
  problemWith: (commission) =>
    isInUse.value && held.value ? problemOf(held.value, commission) : undefined,
  async start(order, start) {
    const game = await startOffline(order, start);
    if (!isOffline.peek()) void sync();
    return game;
  },
  async take(entries, closedGameId) {
    // A store that fails leaves them to the outbox, which keeps them in memory and warns.
    const left = await takeEntries(entries, closedGameId).catch(() => entries);
    if (!isOffline.peek()) await withTimeLimit(DELIVERY_WAIT_MS, sync());
    return left;
  },
  notOnOffer: () => (isInUse.value ? reserveText().notOnOffer : undefined),
  signOutWarning() {
    const ours = held.value;
    if (!ours || !(isOffline.value || isWaiting(ours))) return undefined;
    const text = reserveText().signOut;
    return [isOffline.value && text.noWayBack, isWaiting(ours) && text.waiting(waitingGames(ours))]
      .filter(Boolean)
      .join(' ');
  },
};

/** The service worker keeps this code only for a browser that has shown that it needs it. */
async function keepOwnCode(): Promise<void> {
  const cache = await caches.open('bingo-hall');
  if (!(await cache.match(import.meta.url))) await cache.add(import.meta.url);
}

function run(ours: Held): void {
  isRunning = true;
  if (isWaiting(ours)) line.value = 'back';
  watchLine();
  keepInSync();
  // A player's seed was given against a commitment that no longer holds.
  let wasInUse = isInUse.peek();
  isInUse.subscribe((is) => {
    if (is !== wasInUse && clientSeed.peek()) {
      clientSeed.value = '';
      warn(reserveText().seedDropped);
    }
    wasInUse = is;
  });
  void navigator.storage.persist().then((isKept) => (isStorageKept.value = isKept));
  keepOwnCode().catch(() => undefined);
}

export async function openReserve(): Promise<Reserve | undefined> {
  const ours = await readHeld();
  if (ours && !isRunning) run(ours);
  return ours && RESERVE;
}
