import { PATHS } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect, useRef, useState } from 'preact/hooks';
import { errorText, t } from '../i18n/text';
import { Regions, useLayout } from '../ui/layout';
import { isOnLiveScreen, warn } from '../ui/toasts';
import { LiveDialogs } from './dialogs/LiveDialogs';
import { arrival, currentGameId, storedGame, type OpenGame } from './game-store';
import { LIVE_LAYOUTS, liveLayoutOf } from './layouts';
import { LiveContext, startLiveGame, useLive, type LiveGame } from './live-game';
import './live.css';
import { LIVE_PARTS } from './parts';
import { SoundOverlay } from './parts/SoundOverlay';
import { catchUp } from './server-record';

async function gameToShow(isFresh: boolean): Promise<OpenGame | undefined> {
  const open = await storedGame(currentGameId.value);
  if (!open || isFresh) return open;
  return catchUp(open).catch((error: unknown) => {
    warn(errorText(error));
    return undefined;
  });
}

export function LiveScreen(): JSX.Element | null {
  const route = useRef(useLocation().route).current;
  const [live, setLive] = useState<LiveGame>();

  useEffect(() => {
    const leaveTo = (path: string): void => route(path, true);
    let started: LiveGame | undefined;
    let isShown = true;
    isOnLiveScreen.value = true;

    const purpose = arrival.value;
    arrival.value = undefined;

    void gameToShow(purpose !== undefined).then((open) => {
      if (!isShown) return;
      if (!open) {
        leaveTo(PATHS.caller.setup);
        return;
      }
      started = startLiveGame(open, leaveTo);
      setLive(started);
      if (purpose === 'end') started.askToEnd();
    });
    return () => {
      isShown = isOnLiveScreen.value = false;
      started?.stop();
    };
  }, [route]);

  if (!live) return null;
  return (
    <LiveContext.Provider value={live}>
      <Stage />
    </LiveContext.Provider>
  );
}

/** After a click on a button, Space must still pause rather than press that button again. */
function keepFocusOffButtons(event: MouseEvent): void {
  if ((event.target as Element).closest('button')) event.preventDefault();
}

function Stage(): JSX.Element | null {
  const { game } = useLive();
  const layout = useLayout(LIVE_LAYOUTS, liveLayoutOf(game));
  if (!layout) return null;
  return (
    <main
      class={`live ${layout.class}`}
      aria-label={t().kinds[game.kind]}
      onMouseDown={keepFocusOffButtons}
    >
      <Regions layout={layout} parts={LIVE_PARTS} />
      <SoundOverlay />
      <LiveDialogs />
    </main>
  );
}
