import { useEffect } from 'preact/hooks';

/**
 * Installs the caller for use without a network. While the component is shown, an update is
 * applied as soon as `isIdle`, which reads signals, says that a reload would disturb nobody.
 */
export function useUpdates(isIdle: () => boolean): void {
  useEffect(() => {
    // Plain http has no service workers.
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return undefined;
    let isShown = true;
    const watching = import('./updates').then(
      ({ updateWhen }) => updateWhen(() => isShown && isIdle()),
      () => undefined,
    );
    return () => {
      isShown = false;
      void watching.then((stop) => stop?.());
    };
  }, [isIdle]);
}
