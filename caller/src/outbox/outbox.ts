import { signal } from '@preact/signals';
import { findReserve, reserve } from '../hall/reserve';
import { t } from '../i18n/text';
import { hallKey } from '../session/session';
import { database, DURABLY, tryDatabase } from '../storage/database';
import type { Entry, Report } from '../storage/records';
import { warn } from '../ui/toasts';

export type KeyedEntry = Entry & { readonly key: number };
export type ListedEntry = Exclude<KeyedEntry, Report>;

export function isReport(entry: Entry): entry is Report {
  return entry.type === 'inspection' || entry.type === 'unsold';
}

/** This hall's entries as last read, oldest first. Reports are left out, so the operator cannot discard them. */
export const outbox = signal<readonly ListedEntry[]>([]);

/** Changes that the browser's store would not take. They hold for as long as the page lives. */
const unsaved = new Map<number, Entry | undefined>();

/** While this is true, a reload would lose an entry. */
export function hasUnsavedEntries(): boolean {
  return [...unsaved.values()].some(Boolean);
}

export async function readOutbox(): Promise<readonly KeyedEntry[]> {
  const saved = await tryDatabase(async (db) => {
    const { store } = db.transaction('outbox');
    const [keys, entries] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, index) => [key, entries[index]] as const);
  });
  const all = [...new Map([...(saved ?? []), ...unsaved])];
  const entries = all.flatMap(([key, entry]) =>
    entry?.hallKey === hallKey.peek() ? { ...entry, key } : [],
  );
  outbox.value = entries.filter((entry): entry is ListedEntry => !isReport(entry));
  return entries;
}

/** One transaction adds the entries and removes the closed game, so a power cut cannot lose both. */
export async function post(given: readonly Entry[], closedGameId?: string): Promise<void> {
  const held = given.some(({ game }) => game.isOffline) ? await findReserve() : reserve.peek();
  const entries = (await held?.take(given, closedGameId)) ?? given;
  try {
    const tx = (await database()).transaction(['outbox', 'games', 'events'], 'readwrite', DURABLY);
    const closed = closedGameId === undefined ? [] : [closedGameId];
    await Promise.all([
      tx.done,
      ...entries.map((entry) => tx.objectStore('outbox').add(entry)),
      ...closed.map((id) => tx.objectStore('games').delete(id)),
      ...closed.map((id) => tx.objectStore('events').delete(id)),
    ]);
  } catch {
    for (const entry of entries) unsaved.set(-1 - unsaved.size, entry);
    if (entries.length > 0) warn(t().outbox.unsaved);
  }
  await readOutbox();
}

/** Undefined removes the entry. */
export async function replaceEntry(key: number, entry: Entry | undefined): Promise<void> {
  const isSaved =
    !unsaved.has(key) &&
    (await tryDatabase(async (db) => {
      await (entry ? db.put('outbox', entry, key) : db.delete('outbox', key));
      return true;
    }));
  if (!isSaved) unsaved.set(key, entry);
  await readOutbox();
}

/** The games that are over here, though the server may still list them as open. */
export async function gamesAwaitingEnd(): Promise<string[]> {
  const ends = (await readOutbox()).filter(({ type, refused }) => type === 'end' && !refused);
  return ends.map(({ game }) => game.id);
}
