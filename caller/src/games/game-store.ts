import { KINDS } from '@bingo-hall/shared/games';
import { PATHS } from '@bingo-hall/shared/sites';
import { signal } from '@preact/signals';
import { t } from '../i18n/text';
import { post } from '../outbox/outbox';
import { hallKey } from '../session/session';
import { database, DURABLY, tryDatabase } from '../storage/database';
import type { Entry, OpenGame, StoredGame } from '../storage/records';
import { plainText, stored } from '../storage/stored';
import { toast } from '../ui/toasts';
import { isReplayable } from './is-replayable';

/** The game that the live screen shows. */
export const currentGameId = stored('currentGameId', plainText);

/** Set by setup, which has just fetched the game, so the live screen need not ask the server again. */
export const isFromSetup = signal(false);

/** Games that the browser's store would not take. They play on for as long as the page lives. */
const unsaved = new Map<string, OpenGame>();

export function livePathOf({ kind }: Pick<StoredGame, 'kind'>): string {
  return KINDS[kind].hasBetPerCard ? PATHS.caller.multiplierLive : PATHS.caller.live;
}

export function setupPathOf({ kind }: Pick<StoredGame, 'kind'>): string {
  return KINDS[kind].hasBetPerCard ? PATHS.caller.multiplierSetup : PATHS.caller.setup;
}

/** Resolves once the game is on the disk, so that a power cut cannot take it back. */
export async function saveGame(open: OpenGame): Promise<void> {
  const { game, events } = open;
  try {
    const db = await database();
    const tx = db.transaction(['games', 'events'], 'readwrite', DURABLY);
    await Promise.all([
      tx.objectStore('games').put(game, game.id),
      tx.objectStore('events').put(events, game.id),
      tx.done,
    ]);
    unsaved.delete(game.id);
  } catch {
    if (!unsaved.has(game.id)) toast('error', t().loadFailures.storage);
    unsaved.set(game.id, open);
  }
}

/** This hall's open games in this browser. */
export async function storedGames(): Promise<OpenGame[]> {
  const saved = await tryDatabase(async (db) => {
    const games = await db.getAll('games');
    const withEvents = games.map(async (game) => ({
      game,
      events: (await db.get('events', game.id)) ?? [],
    }));
    return (await Promise.all(withEvents)).filter(isReplayable);
  });
  return [...(saved ?? []).filter(({ game }) => !unsaved.has(game.id)), ...unsaved.values()].filter(
    ({ game }) => game.hallKey === hallKey.value,
  );
}

export async function storedGame(id: string | undefined): Promise<OpenGame | undefined> {
  return (await storedGames()).find(({ game }) => game.id === id);
}

/** Forgets a game, and posts what the server has still to hear of it. */
export async function closeGame(id: string, entries: readonly Entry[]): Promise<void> {
  unsaved.delete(id);
  if (currentGameId.value === id) currentGameId.value = undefined;
  await post(entries, id);
}
