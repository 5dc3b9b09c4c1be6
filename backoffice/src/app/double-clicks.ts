/**
 * The first click of a double click can remove its button, or open a dialog over it. The second
 * would then press whatever has taken its place, such as the next row's button.
 */
export function ignoreStrayDoubleClicks(): void {
  let pressed: Element | null = null;

  function isStray({ detail }: MouseEvent): boolean {
    if (detail < 2 || !pressed) return false;
    return !pressed.isConnected || pressed.closest('[aria-hidden=true]') !== null;
  }

  function onClick(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target instanceof Element) {
      pressed = event.target.closest('button, a, [role=menuitem]');
    }
  }

  addEventListener('click', onClick, { capture: true });
  // Otherwise the second press takes the focus from the field that a dialog has just given it to.
  addEventListener(
    'mousedown',
    (event) => {
      if (isStray(event)) event.preventDefault();
    },
    { capture: true },
  );
}
