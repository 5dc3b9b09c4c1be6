import { deliverAll } from '../outbox/delivery';
import { inspectionEntry } from '../outbox/entries';
import { post } from '../outbox/outbox';
import type { StoredGame } from '../storage/records';

/** The name of the developer-tool shortcut that a key press is, if it is one. */
function toolShortcutOf(event: KeyboardEvent): string | undefined {
  const { code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (code === 'F12') return code;
  // Windows reports AltGr as Ctrl+Alt, and that only types a letter.
  const held = ctrlKey && !altKey ? 'Ctrl' : metaKey ? 'Cmd' : '';
  const name = `${held}${altKey ? '+Alt' : ''}${shiftKey ? '+Shift' : ''}+${code.replace('Key', '')}`;
  return /^(Ctrl\+Shift\+[IJCK]|Cmd\+Alt\+[IJCKU]|Cmd\+Shift\+C|Ctrl\+U)$/.test(name)
    ? name
    : undefined;
}

/** The page holds the whole draw. The keys still work: this only tells. Gives a function that stops. */
export function reportInspections(game: StoredGame): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    const shortcut = event.repeat ? undefined : toolShortcutOf(event);
    if (shortcut) void post([inspectionEntry(game, shortcut)]).then(deliverAll);
  }
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}
