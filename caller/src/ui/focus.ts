import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Focuses a box when it appears, except on a touch screen, where a keyboard would cover the page. */
export function useAutofocus(isWanted = true): RefObject<HTMLInputElement | null> {
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (isWanted && !matchMedia('(pointer: coarse)').matches) {
      ref.current?.focus({ preventScroll: true });
    }
  }, [isWanted]);
  return ref;
}

/** Moves the focus to a control of the screen: the open dialog's, if there is one. */
export function focusControl(selector: string): void {
  const scope = document.querySelector('dialog[open]') ?? document;
  scope.querySelector<HTMLElement>(selector)?.focus();
}

export function focusCardBox(): void {
  focusControl('[data-numbers]');
}

/** The page takes no focus while a dialog is open, and the next render would be too late. */
export function closeDialogAtOnce(): void {
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
}
