import { useEffect } from 'preact/hooks';

/** Keeps the screen on. Browsers offer this only on https and localhost, and drop it when hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    function request(): void {
      release();
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, []);
}
