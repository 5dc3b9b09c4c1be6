import { useEffect } from 'preact/hooks';

export function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // The crowd has no use for a warning.
  change.catch(() => undefined);
}

/** A double click or the F key, since the room's screens show no buttons. */
export function useFullScreenGestures(): void {
  useEffect(() => {
    const onKey = ({ code }: KeyboardEvent): void => {
      if (code === 'KeyF') toggleFullScreen();
    };
    addEventListener('dblclick', toggleFullScreen);
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('dblclick', toggleFullScreen);
      removeEventListener('keydown', onKey);
    };
  }, []);
}
