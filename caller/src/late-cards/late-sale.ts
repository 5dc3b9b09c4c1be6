import type { GameOrder, KindTraits } from '@bingo-hall/shared/games';
import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { wakeAudio } from '../audio/output';
import { isFromSetup, setupPathOf } from '../games/game-store';
import { isOnReserve } from '../hall/reserve';
import { lateCardsText } from '../i18n/sections/late-cards';
import { t } from '../i18n/text';
import type { LiveGame } from '../live/live-game';
import { nextOpening } from '../live/LiveScreen';
import { createShuffle, type Shuffle } from '../live/shuffle';
import { MULTIPLIER_FORM } from '../sale/multiplier-form';
import { STANDARD_FORM } from '../sale/standard-form';
import { readPendingStart } from '../setup/pending-start';
import { createSetup, handOver, type Setup } from '../setup/setup';
import { setupShortcuts } from '../setup/shortcuts';
import { isUnansweredStart } from '../setup/start-game';
import type { Shortcut } from '../ui/shortcuts';

/** Those of setup's keys that make sense here. Clear and Repeat would replace cards that are paid for. */
const SETUP_KEYS = ['0-9', 'Enter', 'T', 'F', '?'];

/** Setup's own model, with the sale still open on the live screen. */
export interface LateSale {
  readonly setup: Setup;
  readonly order: ReadonlySignal<GameOrder>;
  /** The cards that were sold after setup. */
  readonly lateCards: ReadonlySignal<readonly number[]>;
  /** A start got no answer, so the game may have been drawn already. It takes no more cards. */
  readonly isClosed: ReadonlySignal<boolean>;
  readonly shuffle: Shuffle;
  readonly goTo: (path: string) => void;
  /** Pays for the game, has it drawn, and calls its first ball. */
  readonly startCalling: () => void;
  readonly toggleShuffle: () => void;
  readonly backToSetup: () => void;
}

/** If the cashier has begun to call by hand meanwhile, that stands. */
function callOnceSoundIsReady(live: LiveGame): void {
  let isDone = false;
  effect(() => {
    if (isDone || !live.isSoundReady.value) return;
    isDone = true;
    untracked(() => live.calling.isRunning.value || live.toggleCalling());
  });
}

/** Kept with the page's place in the history, so that a reload does not forget which cards are late. */
function cardsFromSetup({ selection }: Setup): readonly number[] {
  const kept = (history.state as { cardsFromSetup?: number[] } | null)?.cardsFromSetup;
  const cards = kept ?? selection.cards.peek();
  history.replaceState({ cardsFromSetup: cards }, '');
  return cards;
}

async function mayBePaid(cards: readonly number[]): Promise<boolean> {
  return (await isUnansweredStart(cards)) && !(await readPendingStart())?.isRefused;
}

function watchLostAnswer({ isStarting, selection }: Setup): ReadonlySignal<boolean> {
  const isUnanswered = signal(false);
  isStarting.subscribe((is) => {
    if (!is) void mayBePaid(selection.cards.peek()).then((may) => (isUnanswered.value = may));
  });
  // The reserve has the server take such a game back, and draws one of its own.
  return computed(() => isUnanswered.value && !isOnReserve.value);
}

export function createLateSale(kind: KindTraits, leaveTo: (path: string) => void): LateSale {
  function goTo(path: string): void {
    if (isFromSetup.peek()) nextOpening.step = callOnceSoundIsReady;
    leaveTo(path);
  }
  const setup = createSetup(
    kind.hasBetPerCard ? MULTIPLIER_FORM : STANDARD_FORM,
    goTo,
    handOver.hall,
  );
  handOver.hall = undefined;
  const early = cardsFromSetup(setup);
  const order = kind.paysJackpot ? setup.jackpotOrder : setup.order;
  const shuffle = createShuffle();
  return {
    ...{ setup, order, shuffle, goTo },
    lateCards: computed(() => order.value.cards.filter((card) => !early.includes(card))),
    isClosed: watchLostAnswer(setup),
    startCalling() {
      wakeAudio();
      shuffle.stop();
      void setup.start(order);
    },
    toggleShuffle: () => (shuffle.isOn.value ? shuffle.stop() : shuffle.start()),
    backToSetup: () => leaveTo(setupPathOf(order.value)),
  };
}

export function lateShortcuts(sale: LateSale): Shortcut[] {
  const text = lateCardsText();
  return [
    { keys: 'Space', label: text.start, run: sale.startCalling },
    { keys: 'S', label: t().live.shuffle, run: sale.toggleShuffle },
    { keys: 'B', label: text.back, run: sale.backToSetup },
    ...setupShortcuts(sale.setup).filter(({ keys }) => SETUP_KEYS.includes(keys)),
  ];
}

export const LateSaleContext = createContext<LateSale>(undefined as never);

export function useLateSale(): LateSale {
  return useContext(LateSaleContext);
}
