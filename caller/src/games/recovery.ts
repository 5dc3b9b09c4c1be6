import { hallKey } from '../session/session';
import { readNote, writeNote } from '../storage/notes';
import type { OpenGame } from '../storage/records';
import { storedGame } from './game-store';
import { tellOtherTabs } from './other-tabs';

const TAB_MARK = 'hasShownGame';

const noteKey = (): string => `on screen ${hallKey.peek()}`;

/** Notes the game that the live screen shows, where a power cut cannot take the note. */
export function noteOnScreen(gameId: string): void {
  void writeNote(noteKey(), gameId);
  try {
    sessionStorage.setItem(TAB_MARK, '');
  } catch {
    // Without the mark, a reload of setup leads back to the game, which loses nothing.
  }
}

function hasTabShownGame(): boolean {
  try {
    return sessionStorage.getItem(TAB_MARK) !== null;
  } catch {
    return false;
  }
}

export async function lastGameOnScreen(): Promise<OpenGame | undefined> {
  const id = await readNote(noteKey());
  return typeof id === 'string' ? storedGame(id) : undefined;
}

/** The game that was on screen when its tab or the browser closed. A game left by going back does not count. */
export async function interruptedGame(): Promise<OpenGame | undefined> {
  const open = await lastGameOnScreen();
  if (!open || (await tellOtherTabs(open.game.id, 'ask'))) return undefined;
  if (!hasTabShownGame()) return open;
  // The next game may have begun while the other tabs were being asked.
  if ((await readNote(noteKey())) === open.game.id) await writeNote(noteKey(), undefined);
  return undefined;
}
