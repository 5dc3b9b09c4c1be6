import type { ComponentType, JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/text';
import { LIVE_LAYOUTS, liveLayoutOf } from '../live/layouts';
import { BonusGames } from '../promotions/BonusGames';
import { voice } from '../storage/preferences';
import { Regions, type Layout } from '../ui/layout';
import { SetupDialogs } from './dialogs/SetupDialogs';
import { createSetup, SetupContext, type Setup, type SetupForm } from './setup';
import './setup.css';

const REFRESH_MS = 30_000;

interface SetupFrameProps<Part extends string> {
  readonly form: SetupForm;
  readonly layout: Layout<Part> | undefined;
  readonly parts: Readonly<Record<Part, ComponentType>>;
}

/** Fetches the live screen and the voice while cards are sold, so that a paid game never waits. */
function usePreloadedGame({ order }: Setup): void {
  const liveLayout = liveLayoutOf(order.value);
  const chosenVoice = voice.value;
  useEffect(() => {
    async function preload(): Promise<void> {
      await Promise.all([import('../live/LiveScreen'), LIVE_LAYOUTS[liveLayout]()]);
      (await import('../audio/voice-bank')).voiceBank(chosenVoice).retry();
    }
    // Whatever fails here is reported by the live screen, when it is needed.
    preload().catch(() => undefined);
  }, [liveLayout, chosenVoice]);
}

/** A free game or a bonus can fall due while cards are being sold. */
function useFreshTerms({ hall }: Setup): void {
  useEffect(() => {
    const timer = setInterval(() => {
      hall.nextGame.refresh();
      hall.jackpot.refresh();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [hall]);
}

export function SetupFrame<Part extends string>(props: SetupFrameProps<Part>): JSX.Element | null {
  const { form, layout, parts } = props;
  const { route } = useLocation();
  const [setup] = useState(() => createSetup(form, route));
  usePreloadedGame(setup);
  useFreshTerms(setup);

  if (!layout) return null;
  return (
    <SetupContext.Provider value={setup}>
      <main class={`setup ${layout.class}`} inert={setup.isStarting.value}>
        <h1 class="unseen">{t().newGame}</h1>
        <Regions layout={layout} parts={parts} />
        <SetupDialogs />
        <BonusGames />
      </main>
    </SetupContext.Provider>
  );
}
