import { DURABLY, tryDatabase } from './database';

/** More than a game of a hundred cards takes. */
const TRIAL_BYTES = 65_536;

export function readNote(key: string): Promise<unknown> {
  return tryDatabase((db) => db.get('notes', key));
}

/** Gives false when the browser would not take it. Undefined removes the note. */
export async function writeNote(key: string, value: unknown): Promise<boolean> {
  const isWritten = await tryDatabase(async (db) => {
    const { store, done } = db.transaction('notes', 'readwrite', DURABLY);
    await Promise.all([value === undefined ? store.delete(key) : store.put(value, key), done]);
    return true;
  });
  return isWritten ?? false;
}

/** The bytes are random, since a browser compresses what it stores. */
export async function hasRoomForGame(): Promise<boolean> {
  const trial = crypto.getRandomValues(new Uint8Array(TRIAL_BYTES));
  return (await writeNote('trial', trial)) && writeNote('trial', undefined);
}
