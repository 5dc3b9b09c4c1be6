/** A hidden tab paints nothing, and a busy one is never idle. */
const LONGEST_WAIT_MS = 300;

let painted: Promise<unknown> | undefined;

/** Resolves once what is being drawn is on the screen, and no key or click is waiting. */
export function afterPaint(): Promise<unknown> {
  return (painted ??= new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    // Safari has no idle callbacks.
    requestAnimationFrame(() =>
      'requestIdleCallback' in window ? requestIdleCallback(resolve) : setTimeout(resolve),
    );
  }).then(() => (painted = undefined)));
}
