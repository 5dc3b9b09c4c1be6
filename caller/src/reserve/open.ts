import type { Card } from '@bingo-hall/shared/cards';
import { seedHashOf } from '@bingo-hall/shared/draw';
import { ZERO, type Santim } from '@bingo-hall/shared/money';
import type { NextGame } from '../api/hall';
import { cachedDeck } from '../hall/deck';
import { storedPatternsAndVoices } from '../hall/patterns-and-voices';
import type { Reserve } from '../hall/reserve';
import { reserveText } from '../i18n/sections/reserve';
import { CACHE } from '../install/kept-files';
import { withTimeLimit } from '../platform/time-limit';
import { clientSeed } from '../sale/client-seed';
import { warn } from '../ui/toasts';
import { getHeld, held, isWaiting, readHeld, waitingGames, type Held } from './held';
import { isInUse, isStorageKept, shortWallet } from './in-use';
import { fetchOrGoOffline, isOffline, line, unlessOffline } from './line';
import { deckOf, nextGameOf, startOffline } from './play';
import { isRefusedAs, problemOf } from './problems';
import { refuseIfWaiting, takeEntries } from './results';
import { Status } from './Status';
import { keepInSync, sync } from './sync';
import { till } from './till';

const DELIVERY_WAIT_MS = 1500;

let lastWallet: Santim = ZERO;
let isRunning = false;
const lastSeen = new Map<string, unknown>();

/** Renews at once when setup has been given other terms, or an outage would bring the old ones back. */
function renewOnChange(name: string, value: unknown): void {
  if (lastSeen.has(name) && lastSeen.get(name) !== value) void sync();
  lastSeen.set(name, value);
}

async function askDeck(online: () => Promise<Card[]>): Promise<Card[]> {
  const deck = await whileInUse(online, deckOf);
  if (!isInUse.peek()) renewOnChange('deck', deck);
  else if (
    lastSeen.get('deck') !== deck &&
    JSON.stringify((await cachedDeck()) ?? deck) !== JSON.stringify(deck)
  ) {
    lastSeen.set('deck', deck);
    warn(reserveText().otherDeck);
  }
  return deck;
}

function fromHeld<T>(answer: (ours: Held) => T): () => Promise<T> {
  return () => getHeld().then(answer);
}

function whileInUse<T>(online: () => Promise<T>, answer: (ours: Held) => T): Promise<T> {
  return isInUse.peek() ? fromHeld(answer)() : unlessOffline(online, fromHeld(answer));
}

/** A short wallet is still asked about, since a top-up puts the hall back on it. */
async function askNextGame(online: () => Promise<NextGame>): Promise<NextGame> {
  const next = await online();
  renewOnChange('terms', JSON.stringify([next.commissionRate, next.rules, next.till]));
  // A top-up may refill the reserve.
  if (next.wallet > lastWallet && next.reserve !== held.peek()?.state.amount) void sync();
  lastWallet = next.wallet;
  if (next.wallet > (shortWallet.peek() ?? Infinity)) shortWallet.value = undefined;
  return isInUse.peek() ? fromHeld((ours) => ({ ...nextGameOf(ours), till: next.till }))() : next;
}

async function takeOver(error: unknown, commission: Santim | undefined): Promise<void> {
  // The refusal may be of a block, which the reserve must learn of.
  if (!isOffline.peek()) await withTimeLimit(DELIVERY_WAIT_MS, sync());
  const ours = held.peek();
  if (!ours || problemOf(ours, commission)) return;
  if (isOffline.peek()) throw new Error(reserveText().wentOffline);
  if (!isRefusedAs(error, 'insufficientBalance')) return;
  shortWallet.value = lastWallet;
  throw new Error(reserveText().walletIsShort);
}

const RESERVE: Reserve = {
  ...{ isInUse, till, takeOver, refuseIfWaiting, Status },
  nextGame: (online) => unlessOffline(() => askNextGame(online), fromHeld(nextGameOf)),
  commitment: (online) => whileInUse(online, ({ seed }) => seedHashOf(seed)),
  deck: askDeck,
  fetch: fetchOrGoOffline,
  lastGames: (online) =>
    unlessOffline(
      online,
      fromHeld(({ lastGames }) => [...lastGames]),
    ),
  unlessInUse: (online, instead) => whileInUse(online, () => instead),
  problemWith: (commission) =>
    isInUse.value && held.value ? problemOf(held.value, commission) : undefined,
  async start(order, start) {
    const game = await startOffline(order, start).catch((error: unknown) => {
      throw error instanceof DOMException ? new Error(reserveText().noRoom) : error;
    });
    if (!isOffline.peek()) void sync();
    return game;
  },
  async take(entries, closedGameId) {
    // A store that fails leaves them to the outbox, which keeps them in memory and warns.
    const left = await takeEntries(entries, closedGameId).catch(() => entries);
    const isTaken = left.length < entries.length;
    if (isTaken && !isOffline.peek()) await withTimeLimit(DELIVERY_WAIT_MS, sync());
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
  const cache = await caches.open(CACHE);
  if (await cache.match(import.meta.url)) return;
  await cache.add(import.meta.url);
  // Any message makes the worker fetch what it lacks, which is now the reserve's words.
  navigator.serviceWorker.controller?.postMessage([]);
}

function run(ours: Held | undefined): void {
  isRunning = true;
  if (ours && isWaiting(ours)) line.value = 'back';
  storedPatternsAndVoices.subscribe((lists) =>
    renewOnChange('patterns', JSON.stringify(lists?.patterns)),
  );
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
  if (!isRunning) run(ours);
  return ours && RESERVE;
}
