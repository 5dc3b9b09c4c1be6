const DOUBLE_CLICK_MS = 500;
/** Enough for a finger, and less than the distance between two buttons. */
const SAME_PLACE_PX = 16;

let last: { x: number; y: number; timeStamp: number; control: WeakRef<Element> } | undefined;
let isStray = false;

function isOutOfReach(control: Element | undefined): boolean {
  const scope = document.querySelector('dialog[open]') ?? document;
  return !scope.contains(control ?? null);
}

function notePress({ x, y, timeStamp, target }: PointerEvent): void {
  isStray =
    last !== undefined &&
    timeStamp - last.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX &&
    (isStray || isOutOfReach(last.control.deref()));
  const pressed = target as Element;
  // Held weakly, since a control would keep the whole of a screen that has gone.
  last = { x, y, timeStamp, control: new WeakRef(pressed.closest('button, a') ?? pressed) };
}

function dropIfStray(event: MouseEvent): void {
  // A click made by a key has `detail` 0, and is never stray.
  if (!isStray || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * When the first click of a double click changes the screen, the second would press whatever has
 * come under the pointer. It is dropped. Calling this again adds nothing.
 */
export function dropStrayClicks(): void {
  addEventListener('pointerdown', notePress, true);
  addEventListener('mousedown', dropIfStray, true);
  addEventListener('click', dropIfStray, true);
}
