import { ApiError } from '@bingo-hall/shared/client';
import { PATHS } from '@bingo-hall/shared/sites';
import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { playEffect } from '../audio/effects';
import { errorText, t } from '../i18n/text';
import { noticeExpiry } from '../session/session';
import { toast } from '../ui/toasts';
import { startCalling, type Calling } from './calling';
import { createChecks, type Checks } from './check/checks';
import { forgetGame, type OpenGame } from './game-store';
import { createJournal, type Journal } from './journal';
import { yieldToOtherTabs } from './other-tabs';
import { createShuffle, type Shuffle } from './shuffle';
import type { StoredGame } from './stored-game';
import { startSync } from './sync';

export type LiveDialog = 'end' | 'withdraw' | 'history' | 'options' | 'keys';

/** The model of the live screen. It sits above the layouts, so switching them loses nothing. */
export interface LiveGame {
  readonly game: StoredGame;
  readonly journal: Journal;
  readonly calling: Calling;
  readonly checks: Checks;
  readonly shuffle: Shuffle;
  readonly dialog: Signal<LiveDialog | undefined>;
  readonly typedCard: Signal<string>;
  /** The sound has loaded, or the operator has chosen not to wait for it. */
  readonly isSoundReady: Signal<boolean>;
  readonly syncError: ReadonlySignal<unknown>;
  readonly hasHouseWon: ReadonlySignal<boolean>;
  readonly isEnding: ReadonlySignal<boolean>;
  readonly pauseForClaim: () => void;
  readonly toggleCalling: () => void;
  readonly toggleShuffle: () => void;
  readonly withdrawAndResume: () => void;
  readonly askToEnd: () => void;
  readonly end: () => Promise<void>;
  readonly stop: () => void;
}

export function startLiveGame(open: OpenGame, leaveTo: (path: string) => void): LiveGame {
  const { game } = open;
  const journal = createJournal(open);
  const calling = startCalling(journal);
  const sync = startSync(game, journal);
  const checks = createChecks(journal, calling);
  const shuffle = createShuffle();
  const dialog = signal<LiveDialog>();
  const isSoundReady = signal(false);
  const isEnding = signal(false);
  const hasHouseWon = computed(() => game.houseWin && journal.nextBall.value === undefined);
  const setupPath = game.kind === 'multiplierBingo' ? PATHS.caller.setupAlias : PATHS.caller.setup;

  function hush(): void {
    calling.pause();
    shuffle.stop();
  }

  function resume(): void {
    shuffle.stop();
    calling.resume();
  }

  function toggleCalling(): void {
    if (calling.isRunning.value) {
      calling.pause();
      calling.announce('paused');
    } else if (isSoundReady.value && !isEnding.value && journal.nextBall.value !== undefined) {
      if (journal.standing.value.win) dialog.value = 'withdraw';
      else resume();
    }
  }

  async function end(): Promise<void> {
    if (isEnding.value) return;
    isEnding.value = true;
    try {
      await sync.end();
      await leaveForGood();
    } catch (error) {
      toast('error', `${t().live.endFailed} ${errorText(error)}`);
      noticeExpiry(error);
      isEnding.value = false;
    }
  }

  async function leaveForGood(): Promise<void> {
    stop();
    await forgetGame(game.id);
    leaveTo(setupPath);
  }

  const stopWatchers = [
    effect(() => {
      if (calling.chosenVoice.value.isSettled.value) isSoundReady.value = true;
    }),
    hasHouseWon.subscribe((hasWon) => {
      if (hasWon && open.events !== journal.events.peek()) playEffect('win');
    }),
    // The other device's record is the one that stands; setup offers it from the server.
    sync.error.subscribe((error) => {
      if (!(error instanceof ApiError) || error.refusal?.code !== 'recordDiverged') return;
      toast('error', errorText(error));
      void leaveForGood();
    }),
    yieldToOtherTabs(game.id, () => {
      stop();
      toast('error', t().refusals.recordDiverged());
      leaveTo(setupPath);
    }),
  ];

  function stop(): void {
    calling.stop();
    shuffle.stop();
    sync.stop();
    for (const stopWatcher of stopWatchers) stopWatcher();
  }

  return {
    ...{ game, journal, calling, checks, shuffle, dialog, isSoundReady, isEnding, hasHouseWon },
    typedCard: signal(''),
    syncError: sync.error,
    pauseForClaim: hush,
    toggleCalling,
    end,
    stop,
    toggleShuffle() {
      if (shuffle.isOn.value) shuffle.stop();
      else if (isSoundReady.value && !calling.isRunning.value) shuffle.start();
    },
    withdrawAndResume() {
      dialog.value = undefined;
      journal.record({ type: 'withdrawn' });
      resume();
    },
    askToEnd() {
      hush();
      if (journal.standing.value.win || hasHouseWon.value) {
        void end();
      } else {
        checks.clear();
        dialog.value = 'end';
      }
    },
  };
}

export const LiveContext = createContext<LiveGame>(undefined as never);

export function useLive(): LiveGame {
  return useContext(LiveContext);
}
