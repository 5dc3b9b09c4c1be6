import { publicGameIn, type RoomView } from '@bingo-hall/shared/room';
import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { toggleFullScreen, useFullScreenGestures } from '../hall-screens/full-screen-gestures';
import { HallScreen } from '../hall-screens/HallScreen';
import { playLink } from '../hall-screens/phone-link';
import { roomText } from '../i18n/sections/room';
import { t } from '../i18n/text';
import { pageConfig } from '../platform/site';
import type { RoomProps } from '../room-page/open-room';
import { useWakeLock } from '../ui/wake-lock';
import { useSound } from './sound';
import './television.css';

const TOOLS_STAY_MS = 6000;

/** Counted from each ball's arrival, so that the stream need not carry the seconds. */
function useCountdown({ game, calledNumbers }: RoomView): ReadonlySignal<number | undefined> {
  const seconds = useSignal<number>();
  const speedMs = game?.callSpeedMs;
  useEffect(() => {
    seconds.value = speedMs && Math.round(speedMs / 1000);
    if (!speedMs) return undefined;
    const timer = setInterval(() => (seconds.value = Math.max((seconds.value ?? 0) - 1, 1)), 1000);
    return () => clearInterval(timer);
  }, [seconds, speedMs, calledNumbers.length]);
  return seconds;
}

/** True for a while after the page opens, and after any touch of the remote or the mouse. */
function useIsAttended(): boolean {
  const [touches, setTouches] = useState(1);
  useEffect(() => {
    const touch = (): void => setTouches((count) => count + 1);
    const events = ['keydown', 'mousemove', 'touchstart'];
    for (const name of events) addEventListener(name, touch);
    return () => events.forEach((name) => removeEventListener(name, touch));
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setTouches(0), TOOLS_STAY_MS);
    return () => clearTimeout(timer);
  }, [touches]);
  return touches > 0;
}

function Tools({ code, view }: RoomProps): JSX.Element {
  const { isOn, needsPress, toggle } = useSound(code, view);
  const text = roomText();
  return (
    <nav
      class={`tv-tools ${useIsAttended() || needsPress ? '' : 'is-away'}`}
      onDblClick={(event) => event.stopPropagation()}
    >
      <button type="button" autofocus onClick={toggle}>
        {isOn ? text.soundOff : text.soundOn}
      </button>
      <button type="button" onClick={toggleFullScreen}>
        {t().fullscreen}
      </button>
    </nav>
  );
}

export function Television(props: RoomProps): JSX.Element {
  const { code, view, trouble } = props;
  const { name, game, calledNumbers, deckNumbers, lastResults } = view;
  const secondsToNext = useCountdown(view);
  const shown = useMemo(
    () => game && { ...publicGameIn(game, calledNumbers), isShuffling: !!game.isShuffling },
    [game, calledNumbers],
  );
  useWakeLock();
  useFullScreenGestures();

  // A hall that has closed for the night is no fault, and needs no warning.
  const isClosed = trouble === 'silent' && !game && !view.sale?.cards.length;
  const warning = isClosed ? undefined : trouble;
  return (
    <>
      <div class={warning ? 'not-live' : ''} aria-hidden={!!warning}>
        <HallScreen
          {...{ deckNumbers, lastResults }}
          hallName={name}
          game={shown}
          sale={isClosed ? undefined : view.sale}
          link={playLink(code, [pageConfig.publicUrl, location.origin])}
          // A program that calls without our caller reports no pace.
          secondsToNext={game?.isShuffling === undefined ? undefined : secondsToNext}
        />
      </div>
      {warning && (
        <div class="tv-warning" role="alert">
          <h2>{roomText().notLive}</h2>
          <p>{roomText()[warning]}</p>
        </div>
      )}
      <Tools {...props} />
    </>
  );
}
