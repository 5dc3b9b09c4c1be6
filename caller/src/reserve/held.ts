// What a laptop stores of its reserve: one record, and a log of all that it has to deliver.
import type { OfflineItem, OfflineTermsOnWire, ReserveState } from '@bingo-hall/shared/contract';
import { fromBirr, minus, type Santim } from '@bingo-hall/shared/money';
import { DELIVERED_KEPT_MS, readClock, type DeviceClock } from '@bingo-hall/shared/reserve';
import { computed, signal } from '@preact/signals';
import type { LastGame } from '../api/last-games';
import type { Renewal, ReserveKey } from '../api/reserve';
import type { Shift } from '../api/till';
import { reserveNoteKey, reserveNoteKeys } from '../hall/reserve';
import { reserveText } from '../i18n/sections/reserve';
import { randomKey } from '../platform/random-key';
import { hallKey } from '../session/session';
import { database, DURABLY } from '../storage/database';
import type { StoredGame } from '../storage/records';

export type HeldTill = Renewal['till'] & Pick<Shift, 'movements'>;

/** A browser may have this from an earlier release, so fields are only added. */
export interface Held extends ReserveKey {
  readonly hall: string;
  readonly username: string;
  readonly deviceId: string;
  /** As the server last gave them. */
  readonly state: ReserveState;
  readonly terms: OfflineTermsOnWire;
  readonly till: HeldTill;
  readonly clock: DeviceClock;
  /** The tab that read the clock last. Only it knows how long it has run since. */
  readonly readBy?: string;
  /** Of the next game. Its hash is the commitment. */
  readonly seed: string;
  readonly spent: Santim;
  readonly lastSequence: number;
  /** Places in the log: its first item, the first that has not arrived, and the next to be written. */
  readonly oldest: number;
  readonly delivered: number;
  readonly logged: number;
  /** Goes up with each change, so that an answer from before one is known. */
  readonly edits: number;
  /** Newest first. */
  readonly lastGames: readonly LastGame[];
  /** The kind and cards of the last game, unless it had a winner. */
  readonly unwonLineup?: string;
  /** Games that the server started, each with the place in the log that must arrive before its result. */
  readonly heldBack?: Readonly<Record<string, number>>;
  /** The place after the last close of a shift. */
  readonly closedUpTo?: number;
  readonly isReturning?: boolean;
  /** The server was restored from a backup that is older than this reserve. */
  readonly isUnknown?: boolean;
}

interface Logged {
  readonly item: OfflineItem;
  /** By the server's clock, once the server has it. */
  readonly deliveredAt?: number;
}

export interface Change {
  readonly held: Held;
  readonly items?: readonly OfflineItem[];
  readonly startedGame?: StoredGame;
  readonly closedGameId?: string;
}

const TAB = randomKey();
let readAtInThisTab = performance.now();
const lastRead = signal<Held>();

/** The signed-in hall's, as this tab last read it. */
export const held = computed(() =>
  lastRead.value?.hall === hallKey.value ? lastRead.value : undefined,
);

const logKey = (hall: string, place: number): string =>
  `reserve-log ${hall} ${String(place).padStart(10, '0')}`;
const logRange = (hall: string, from: number, to: number): IDBKeyRange =>
  IDBKeyRange.bound(logKey(hall, from), logKey(hall, to), false, from < to);

function show<Read extends Held | undefined>(hall: string, read: Read): Read {
  if (hall === hallKey.peek()) lastRead.value = read;
  return read;
}

export async function readHeld(hall = hallKey.peek()): Promise<Held | undefined> {
  return show(
    hall,
    (await (await database()).get('notes', reserveNoteKey(hall))) as Held | undefined,
  );
}

export async function getHeld(): Promise<Held> {
  const ours = await readHeld();
  if (!ours) throw new Error(reserveText().none);
  return ours;
}

/** Those of every hall that has used this browser. */
export async function readAllHeld(): Promise<Held[]> {
  return (await (await database()).getAll('notes', reserveNoteKeys())) as Held[];
}

export async function readLog(
  { hall, logged }: Held,
  from: number,
  count?: number,
): Promise<OfflineItem[]> {
  if (from >= logged) return [];
  const rows = await (await database()).getAll('notes', logRange(hall, from, logged), count);
  return (rows as Logged[]).map(({ item }) => item);
}

/** Newest first, since the game in play asks again and again, and its start is near the end. */
export async function isStartWaiting(held: Held, gameId: string): Promise<boolean> {
  if (!isWaiting(held)) return false;
  const { store } = (await database()).transaction('notes');
  let cursor = await store.openCursor(logRange(held.hall, held.delivered, held.logged), 'prev');
  for (; cursor; cursor = await cursor.continue()) {
    const { item } = cursor.value as Logged;
    if (item.type === 'game' && item.gameId === gameId) return true;
  }
  return false;
}

export const creditOf = ({ state, spent }: Held): Santim => minus(fromBirr(state.funded), spent);
export const isWaiting = ({ delivered, logged }: Held): boolean => delivered < logged;
export const waitingGames = (of: Held): number =>
  Math.max(0, of.lastSequence - of.state.lastSequence);

export function clockOf({ clock, readBy }: Held): DeviceClock {
  return readClock(clock, Date.now(), readBy === TAB ? performance.now() - readAtInThisTab : 0);
}

export async function createHeld(made: Held): Promise<void> {
  const tx = (await database()).transaction('notes', 'readwrite', DURABLY);
  await Promise.all([tx.store.put(made, reserveNoteKey(made.hall)), tx.done]);
  show(made.hall, made);
}

/**
 * Reads, changes and writes in one transaction, so two tabs cannot spend the same credit, and a
 * power cut takes a game, its place and its debit all or none. `change` is given the server's time.
 */
export async function changeHeld<Made extends Change>(
  hall: string,
  change: (held: Held, at: string) => Made,
): Promise<Made> {
  const tx = (await database()).transaction(['notes', 'games', 'events'], 'readwrite', DURABLY);
  const notes = tx.objectStore('notes');
  const before = (await notes.get(reserveNoteKey(hall))) as Held | undefined;
  if (!before) throw new Error(reserveText().none);
  const clock = clockOf(before);
  const made = change({ ...before, clock, readBy: TAB }, new Date(clock.readAt).toISOString());
  const { items = [], startedGame, closedGameId } = made;
  const after = { ...made.held, logged: before.logged + items.length, edits: before.edits + 1 };
  const games = tx.objectStore('games');
  const events = tx.objectStore('events');
  await Promise.all([
    tx.done,
    notes.put(after, reserveNoteKey(hall)),
    ...items.map((item, index) =>
      notes.put({ item } satisfies Logged, logKey(hall, before.logged + index)),
    ),
    ...(startedGame
      ? [games.put(startedGame, startedGame.id), events.put([], startedGame.id)]
      : []),
    ...(closedGameId ? [games.delete(closedGameId), events.delete(closedGameId)] : []),
  ]);
  readAtInThisTab = performance.now();
  return { ...made, held: show(hall, after) };
}

/** Drops what the server has had for 30 days, by its own clock, which a wrong date here cannot hurry. */
export async function pruneLog({ hall, oldest, delivered, state }: Held): Promise<void> {
  if (oldest >= delivered) return;
  const now = Date.parse(state.serverTime);
  const { store, done } = (await database()).transaction('notes', 'readwrite');
  let kept = oldest;
  for (
    let cursor = await store.openCursor(logRange(hall, oldest, delivered));
    cursor;
    cursor = await cursor.continue()
  ) {
    if (now - ((cursor.value as Logged).deliveredAt ?? now) < DELIVERED_KEPT_MS) break;
    await cursor.delete();
    kept++;
  }
  const current = (await store.get(reserveNoteKey(hall))) as Held | undefined;
  if (current && kept > oldest) await store.put({ ...current, oldest: kept }, reserveNoteKey(hall));
  await done;
}

export async function noteDelivered(
  { hall }: Held,
  from: number,
  items: readonly OfflineItem[],
  serverTime: string,
): Promise<void> {
  const { store, done } = (await database()).transaction('notes', 'readwrite');
  const deliveredAt = Date.parse(serverTime);
  await Promise.all([
    done,
    ...items.map((item, index) =>
      store.put({ item, deliveredAt } satisfies Logged, logKey(hall, from + index)),
    ),
  ]);
}

/** Does nothing while an item has yet to arrive. Gives true if the reserve is gone. */
export async function forgetHeld(hall: string): Promise<boolean> {
  const { store, done } = (await database()).transaction('notes', 'readwrite', DURABLY);
  const current = (await store.get(reserveNoteKey(hall))) as Held | undefined;
  if (current && isWaiting(current)) return false;
  await Promise.all([
    done,
    store.delete(reserveNoteKey(hall)),
    store.delete(logRange(hall, 0, current?.logged ?? 0)),
  ]);
  show(hall, undefined);
  return true;
}
