import { useLayoutEffect, useRef } from 'preact/hooks';

export interface Shortcut {
  /** As shown in the list of keys: `R`, `Space`, `Ctrl+Enter`, `0-9` or `?`. */
  readonly keys: string;
  readonly label: string;
  /** Absent for a key that the browser itself handles. */
  readonly run?: () => void;
  /** Lets the key go on to be typed. */
  readonly isTyped?: boolean;
  /** A selector for the controls that must give the key up, though they have a use for it. */
  readonly overrides?: string;
}

/** Letters go by their place on the keyboard, so that they work under an Amharic layout too. */
function keysOf(event: KeyboardEvent): string {
  if (event.ctrlKey || event.metaKey) return `Ctrl+${event.key}`;
  if (event.altKey) return '';
  if (/^\d$/.test(event.key)) return '0-9';
  return event.key === '?' ? '?' : event.code.replace(/^Key/, '');
}

/**
 * True when the focused control has its own use for the key. A box marked `data-numbers` has
 * none for letters, unless a list is being typed in it.
 */
function isTaken(keys: string, target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement) || keys.startsWith('Ctrl+')) return false;
  if (keys === 'Space' && target.matches('button, summary, [type=checkbox]')) return true;
  if (target.matches('[data-numbers=list]:not(:placeholder-shown)')) return true;
  return target.matches('select, input:not([type=range], [type=checkbox], [data-numbers])');
}

export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const keys = keysOf(event);
      const shortcut = latest.current.find((each) => each.keys === keys);
      const { target } = event;
      const isOverridden =
        shortcut?.overrides && target instanceof Element && target.matches(shortcut.overrides);
      if (!shortcut?.run || (!isOverridden && isTaken(keys, target))) return;
      if (!shortcut.isTyped) event.preventDefault();
      if (!event.repeat) shortcut.run();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
