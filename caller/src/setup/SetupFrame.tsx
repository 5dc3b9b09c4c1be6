import type { ComponentType, JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect, useRef, useState } from 'preact/hooks';
import { site } from '../app/site';
import { t } from '../i18n/text';
import { currentGameId, livePathOf } from '../live/game-store';
import { LIVE_LAYOUTS, liveLayoutOf } from '../live/layouts';
import { interruptedGame } from '../live/recovery';
import { deliveredCount, useCourier } from '../outbox/courier';
import { voice } from '../storage/preferences';
import { Regions, type Layout } from '../ui/layout';
import { onDemand } from '../ui/on-demand';
import { SetupDialogs } from './dialogs/SetupDialogs';
import { refreshHall } from './hall';
import { createSetup, SetupContext, type Setup, type SetupForm } from './setup';
import './setup.css';

const REFRESH_MS = 30_000;
const RECONNECT_MS = 5000;

const BonusGames = onDemand(
  'bonus games',
  async () => (await import('../promotions/BonusGames')).BonusGames,
);

interface SetupFrameProps<Part extends string> {
  readonly form: SetupForm;
  readonly layout: Layout<Part> | undefined;
  readonly parts: Readonly<Record<Part, ComponentType>>;
}

/** Fetches the live screen and the voice while cards are sold, so that a paid game never waits. */
function usePreloadedGame({ kind, hall }: Setup, hasLayout: boolean): void {
  // Setup's own parts come first.
  const isShown = hasLayout && hall.deck.value.value !== undefined;
  const liveLayout = liveLayoutOf({ kind: kind.value });
  const chosenVoice = voice.value;
  useEffect(() => {
    if (!isShown) return;
    async function preload(): Promise<void> {
      await Promise.all([import('../live/LiveScreen'), LIVE_LAYOUTS[liveLayout]()]);
      (await import('../audio/voice-bank')).voiceBank(chosenVoice).retry();
    }
    // Whatever fails here is reported by the live screen, when it is needed.
    const begin = (): void => void preload().catch(() => undefined);
    // On a slow computer an effect runs before the paint, which this would hold up.
    requestAnimationFrame(() => setTimeout(begin));
  }, [isShown, liveLayout, chosenVoice]);
}

/** A free game or a bonus can fall due while cards are being sold, and the network can come back. */
function useFreshTerms({ hall }: Setup): void {
  const isCutOff = hall.nextGame.error.value !== undefined;
  useEffect(() => {
    const refresh = (): void => refreshHall(hall);
    const timer = setInterval(refresh, isCutOff ? RECONNECT_MS : REFRESH_MS);
    // The owner may have changed something in another tab.
    addEventListener('focus', refresh);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', refresh);
    };
  }, [hall, isCutOff]);

  useEffect(() => {
    const before = deliveredCount.peek();
    return deliveredCount.subscribe((count) => count > before && refreshHall(hall));
  }, [hall]);
}

/** After a crash or a power cut the browser may open here, and the hall is waiting for its game. */
function useRecovery(goTo: (path: string) => void): void {
  useEffect(() => {
    let isShown = true;
    void interruptedGame().then((open) => {
      if (!open || !isShown) return;
      currentGameId.value = open.game.id;
      goTo(livePathOf(open.game));
    });
    return () => {
      isShown = false;
    };
  }, [goTo]);
}

export function SetupFrame<Part extends string>(props: SetupFrameProps<Part>): JSX.Element | null {
  const { form, layout, parts } = props;
  const route = useRef(useLocation().route).current;
  const [setup] = useState(() => createSetup(form, route));
  usePreloadedGame(setup, layout !== undefined);
  useFreshTerms(setup);
  useRecovery(route);
  useCourier();

  if (!layout) return null;
  return (
    <SetupContext.Provider value={setup}>
      <main class={`setup ${layout.class}`} inert={setup.isStarting.value}>
        <h1 class="unseen">{t().newGame}</h1>
        <Regions layout={layout} parts={parts} />
        <SetupDialogs />
        {site.hasBonusGames && <BonusGames />}
      </main>
    </SetupContext.Provider>
  );
}
