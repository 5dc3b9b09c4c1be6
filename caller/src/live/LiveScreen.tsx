import type { GameKind } from '@bingo-hall/shared/games';
import { PATHS } from '@bingo-hall/shared/sites';
import type { ComponentType, JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { voiceBank } from '../audio/voice-bank';
import { useFullPage } from '../game-view/full-page';
import { GameViewContext } from '../game-view/game-view';
import { currentGameId, isFromSetup, storedGame } from '../games/game-store';
import { tellOtherTabs } from '../games/other-tabs';
import { PreloadersContext } from '../games/preloaders';
import { lastGameOnScreen, noteOnScreen } from '../games/recovery';
import { catchUp } from '../games/server-record';
import { errorText, t } from '../i18n/text';
import { useOutboxDelivery } from '../outbox/delivery';
import type { OpenGame } from '../storage/records';
import { Regions, useLayout } from '../ui/layout';
import { isOnLiveScreen, warn } from '../ui/toasts';
import { useWakeLock } from '../ui/wake-lock';
import '../game-view/live.css';
import { withWords } from '../i18n/loading';
import { warmUpCheckDialog } from './check/warm-up';
import { LiveDialogs } from './dialogs/LiveDialogs';
import { LIVE_LAYOUTS, liveLayoutOf } from './layouts';
import { LiveContext, startLiveGame, useLive, type LiveGame } from './live-game';
import { LIVE_PARTS } from './parts';
import { SoundOverlay } from './parts/SoundOverlay';
import { needsLastBall } from './take-over/needs-last-ball';

/** Whoever has just started a game may put a step here, which is taken once when it opens. */
export const nextOpening: { step?: (live: LiveGame) => void } = {};

type Question = ComponentType<{ onAnswered: () => void }>;

async function gameToShow(isFresh: boolean): Promise<OpenGame | undefined> {
  if (isFresh) return storedGame(currentGameId.value);
  const id = (await lastGameOnScreen())?.game.id ?? currentGameId.value;
  if (id) await tellOtherTabs(id, 'stop');
  const open = await storedGame(id);
  if (!open) return undefined;
  return catchUp(open).catch((error: unknown) => {
    warn(errorText(error));
    return undefined;
  });
}

/** Loaded before the screen shows, so that no key is pressed first. If that fails, the game plays without it. */
async function loadQuestion(open: OpenGame): Promise<Question | undefined> {
  if (!needsLastBall(open)) return undefined;
  return withWords(import('./take-over/LastBallDialog')).then(
    ({ LastBallDialog }) => LastBallDialog,
    () => undefined,
  );
}

export async function preloadLive(kind: GameKind, voice: string): Promise<void> {
  await LIVE_LAYOUTS[liveLayoutOf({ kind })]();
  voiceBank(voice).retry();
}

export function LiveScreen(): JSX.Element | null {
  const route = useRef(useLocation().route).current;
  const preload = useContext(PreloadersContext);
  const [shown, setShown] = useState<{ live: LiveGame; question?: Question }>();
  useOutboxDelivery();
  useWakeLock();
  useFullPage();

  useEffect(() => {
    let started: LiveGame | undefined;
    let isShown = true;
    function leaveTo(path: string): void {
      if (isShown) route(path, true);
    }
    isOnLiveScreen.value = true;

    const isFresh = isFromSetup.value;
    isFromSetup.value = false;
    const { step } = nextOpening;
    nextOpening.step = undefined;

    void gameToShow(isFresh).then(async (open) => {
      const question = open && (await loadQuestion(open));
      if (!isShown) return;
      if (!open) {
        leaveTo(PATHS.caller.setup);
        return;
      }
      currentGameId.value = open.game.id;
      noteOnScreen(open.game.id);
      started = startLiveGame(open, leaveTo);
      if (!isFresh) started.calling.pauseReason.value = 'recovered';
      setShown({ live: started, question });
      step?.(started);
      // End leads to setup with or without a network, and plain http has no service worker.
      preload.setup(open.game.kind).catch(() => undefined);
    });
    return () => {
      isShown = isOnLiveScreen.value = false;
      void started?.stop();
    };
  }, [route, preload]);

  if (!shown) return null;
  const { live, question: Asked } = shown;
  return (
    <LiveContext.Provider value={live}>
      <GameViewContext.Provider value={live.view}>
        <Stage>{Asked ? <Asked onAnswered={() => setShown({ live })} /> : <LiveDialogs />}</Stage>
      </GameViewContext.Provider>
    </LiveContext.Provider>
  );
}

/** After a click on a button, Space must still pause rather than press that button again. */
export function keepFocusOffButtons(event: MouseEvent): void {
  if ((event.target as Element).closest('button')) event.preventDefault();
}

function Stage({ children }: { children: JSX.Element }): JSX.Element | null {
  const live = useLive();
  const { game } = live;
  const layout = useLayout(LIVE_LAYOUTS, liveLayoutOf(game));
  const isDrawn = layout !== undefined;
  useEffect(() => {
    if (isDrawn) warmUpCheckDialog(live);
  }, [live, isDrawn]);
  if (!layout) return null;
  return (
    <main
      class={`live ${layout.class}`}
      aria-label={t().kinds[game.kind]}
      onMouseDown={keepFocusOffButtons}
    >
      <Regions layout={layout} parts={LIVE_PARTS} />
      <SoundOverlay />
      {children}
    </main>
  );
}
