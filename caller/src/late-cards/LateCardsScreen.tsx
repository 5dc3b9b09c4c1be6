import { betsOf, GAME_KINDS, KINDS, type GameOrder } from '@bingo-hall/shared/games';
import { ZERO } from '@bingo-hall/shared/money';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useFullPage } from '../game-view/full-page';
import { GameViewContext, type GameView } from '../game-view/game-view';
import { t } from '../i18n/text';
import { LIVE_LAYOUTS, liveLayoutOf } from '../live/layouts';
import { keepFocusOffButtons } from '../live/LiveScreen';
import { BackgroundTasks } from '../setup/BackgroundTasks';
import { SetupDialogs } from '../setup/dialogs/SetupDialogs';
import { SetupContext } from '../setup/setup';
import { Regions, useLayout } from '../ui/layout';
import { useWakeLock } from '../ui/wake-lock';
import { createLateSale, LateSaleContext, lateShortcuts, type LateSale } from './late-sale';
import './late-cards.css';
import { LATE_PARTS } from './parts';

const BEFORE_THE_FIRST_BALL = {
  calledBalls: signal([]),
  standing: signal({ lockedCards: [], win: undefined }),
  secondsToNext: signal(undefined),
};

/** The game that the sale would be, for the parts of the live screen. */
function viewOf({ setup, shuffle }: LateSale, order: GameOrder): GameView {
  const quote = setup.quoteOf(order);
  return {
    ...BEFORE_THE_FIRST_BALL,
    isShuffling: shuffle.isOn,
    game: {
      ...{ kind: order.kind, patterns: order.patterns, number: undefined, isRedraw: false },
      ...{ cards: [], houseCards: [], bets: quote ? betsOf(order) : [] },
      prize: quote?.prize ?? ZERO,
      bonus: quote?.bonus.least ?? ZERO,
      multiplier: quote?.multiplier,
      isFree: quote?.isFree ?? false,
      lastBallOnly: setup.terms.value?.rules.lastBallOnly ?? false,
      wholeBirrPrizes: quote?.wholeBirrPrizes ?? false,
    },
  };
}

/** The live screen, before its game exists. Nothing is paid for or drawn until the first ball. */
export function LateCardsScreen(): JSX.Element | null {
  const route = useRef(useLocation().route).current;
  const [sale] = useState(() => {
    const kind = GAME_KINDS.find((each) => location.hash === `#${each}`) ?? 'regular';
    // This screen gives way to the next, so that Back from the game leads to setup.
    return createLateSale(KINDS[kind], (path) => route(path, true));
  });
  const { setup, goTo, shuffle } = sale;
  const order = sale.order.value;
  const layout = useLayout(LIVE_LAYOUTS, liveLayoutOf(order));
  useFullPage();
  useWakeLock();
  useEffect(() => shuffle.stop, [shuffle]);
  if (!layout) return null;

  return (
    <SetupContext.Provider value={setup}>
      <LateSaleContext.Provider value={sale}>
        <GameViewContext.Provider value={viewOf(sale, order)}>
          <main
            class={`live late-cards ${layout.class}`}
            aria-label={t().kinds[order.kind]}
            inert={setup.isStarting.value}
            onMouseDown={keepFocusOffButtons}
          >
            <Regions layout={layout} parts={LATE_PARTS} />
            <SetupDialogs shortcuts={lateShortcuts(sale)} />
            <BackgroundTasks goTo={goTo} />
          </main>
        </GameViewContext.Provider>
      </LateSaleContext.Provider>
    </SetupContext.Provider>
  );
}
