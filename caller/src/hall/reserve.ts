// All that the rest of the caller knows of a reserve. Its code is loaded only by a laptop that has one.
import type { Card } from '@bingo-hall/shared/cards';
import type { GameOrder } from '@bingo-hall/shared/games';
import type { Santim } from '@bingo-hall/shared/money';
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { NextGame } from '../api/hall';
import type { LastGame } from '../api/last-games';
import type { TillSource } from '../api/till';
import { withWords } from '../i18n/loading';
import { fetchInTime, transport } from '../session/session';
import { tryDatabase } from '../storage/database';
import type { Entry, StoredGame } from '../storage/records';

export interface OfflineStart {
  /** The commitment that setup shows. */
  readonly seedHash: string | undefined;
  readonly clientSeed: string;
  /** The key of a start that got no answer. */
  readonly replacesKey: string | undefined;
}

export interface StatusProps {
  /** The commission of a game like the one being sold. */
  readonly commission: Santim | undefined;
  readonly onClick: () => void;
}

export interface Reserve {
  /** The next game is played on it, since the line is down or the wallet is short. */
  readonly isInUse: ReadonlySignal<boolean>;
  /** Asks the server while it can be asked, and otherwise answers from what the laptop holds. */
  readonly nextGame: (online: () => Promise<NextGame>) => Promise<NextGame>;
  readonly commitment: (online: () => Promise<string | undefined>) => Promise<string | undefined>;
  readonly deck: (online: () => Promise<Card[]>) => Promise<Card[]>;
  readonly lastGames: (online: () => Promise<LastGame[]>) => Promise<LastGame[]>;
  /** For what only the server has. Gives `instead` while the reserve is in use. */
  readonly unlessInUse: <T>(online: () => Promise<T>, instead: T) => Promise<T>;
  readonly till: TillSource;
  /** For every request, which is how it learns that the line is down. */
  readonly fetch: typeof fetchInTime;
  /** Why it cannot pay this commission. Undefined too while it is not in use. */
  readonly problemWith: (commission: Santim | undefined) => string | undefined;
  readonly start: (order: GameOrder, start: OfflineStart) => Promise<StoredGame>;
  /** Given why an online start failed. Throws what to tell the cashier, if the reserve takes over. */
  readonly takeOver: (error: unknown, commission: Santim | undefined) => Promise<void>;
  /** Notes any game's result. It takes the entries of its own games, and closes those. Gives those that it leaves. */
  readonly take: (entries: readonly Entry[], closedGameId?: string) => Promise<readonly Entry[]>;
  /** Throws while the server has yet to hear of this game, or of what came before its result. */
  readonly refuseIfWaiting: (game: Entry['game']) => Promise<void>;
  /** What setup and the room are told while it is in use, and what is said before a sign-out, if anything. */
  readonly notOnOffer: () => string | undefined;
  readonly signOutWarning: () => string | undefined;
  readonly Status: ComponentType<StatusProps>;
}

/** The signed-in hall's, once `findReserve` has looked. */
export const reserve = signal<Reserve>();

export const isOnReserve = computed(() => reserve.value?.isInUse.value ?? false);

export const reserveNoteKey = (hall: string): string => `reserve ${hall}`;

/** The keys of every hall's reserve in this browser. */
export const reserveNoteKeys = (): IDBKeyRange =>
  IDBKeyRange.bound(reserveNoteKey(''), reserveNoteKey('\uffff'));

/**
 * Another hall's reserve loads the code too, so that its games are delivered. If the code cannot be
 * fetched, the laptop plays online as any other does, and the next call tries again.
 */
export async function findReserve(): Promise<Reserve | undefined> {
  const isHeld = await tryDatabase((db) => db.count('notes', reserveNoteKeys()));
  // eslint-disable-next-line own/imports-run-down -- The one way in, so that no screen need know it.
  const code = isHeld ? await withWords(import('../reserve')).catch(() => undefined) : undefined;
  return (reserve.value = await code?.openReserve());
}

let firstLook: Promise<unknown> | undefined;

// A page's first requests wait for this, or a dead line would hold them for their whole time-out.
transport.fetch = async (url, init) => {
  await (firstLook ??= findReserve());
  return (reserve.peek()?.fetch ?? fetchInTime)(url, init);
};

/** Has the reserve answer in place of the server where it must. */
export async function withReserve<T>(
  online: () => Promise<T>,
  choose: (held: Reserve, online: () => Promise<T>) => Promise<T>,
): Promise<T> {
  const held = await findReserve();
  return held ? choose(held, online) : online();
}
