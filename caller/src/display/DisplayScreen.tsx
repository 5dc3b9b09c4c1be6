import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { displayText } from '../i18n/sections/display';
import '../game-view/live.css';
import { useUpdates } from '../install/use-updates';
import { Brand } from '../ui/Brand';
import { toggleFullscreen } from '../ui/FullscreenButton';
import './display.css';
import { useWakeLock } from '../ui/wake-lock';
import { followOperator } from './follow';
import { GameOnDisplay } from './GameOnDisplay';
import { SaleOnDisplay } from './SaleOnDisplay';

/** There are no buttons on the television. */
function useFullscreenGestures(): void {
  useEffect(() => {
    const toggle = (): void => void toggleFullscreen();
    const onKey = ({ code }: KeyboardEvent): void => {
      if (code === 'KeyF') toggle();
    };
    addEventListener('dblclick', toggle);
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('dblclick', toggle);
      removeEventListener('keydown', onKey);
    };
  }, []);
}

export function DisplayScreen(): JSX.Element {
  const [{ message, secondsToNext, stop }] = useState(followOperator);
  useEffect(() => stop, [stop]);
  useWakeLock();
  useFullscreenGestures();
  // A reload would leave full screen, with nobody at the television to restore it.
  useUpdates(
    useCallback(() => message.value?.type !== 'game' && !document.fullscreenElement, [message]),
  );

  const shown = message.value;
  if (shown?.type === 'game')
    return <GameOnDisplay message={shown} secondsToNext={secondsToNext} />;
  if (shown) return <SaleOnDisplay sale={shown} />;
  return (
    <main class="centred-page display-waiting">
      <Brand />
      <h1>{displayText().waiting}</h1>
      <p>{displayText().howTo}</p>
    </main>
  );
}
