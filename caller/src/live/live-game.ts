import { publicTermsOf } from '@bingo-hall/shared/games';
import { effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { playEffect } from '../audio/effects';
import type { GameView } from '../game-view/game-view';
import { setupPathOf } from '../games/game-store';
import { yieldToOtherTabs } from '../games/other-tabs';
import { t } from '../i18n/text';
import { sendHeartbeat } from '../outbox/delivery';
import { openRecordOf, type OpenRecord } from '../outbox/open-record';
import { isSuperseded } from '../outbox/superseded';
import type { OpenGame, StoredGame } from '../storage/records';
import { focusControl } from '../ui/focus';
import { dismiss, toast, toasts } from '../ui/toasts';
import { startCalling, type Calling } from './calling';
import { createChecks, type Checks } from './check/checks';
import { createEnding } from './ending';
import { reportInspections } from './inspection';
import { createJournal, type Journal } from './journal';
import { saveJournal } from './save-journal';
import { createShuffle, type Shuffle } from './shuffle';

export type LiveDialog =
  'end' | 'unchecked' | 'wrongSetup' | 'withdraw' | 'houseWin' | 'history' | 'options' | 'keys';

/** The model of the live screen. It sits above the layouts, so switching them loses nothing. */
export interface LiveGame {
  readonly game: StoredGame;
  readonly view: GameView;
  readonly journal: Journal;
  readonly calling: Calling;
  readonly checks: Checks;
  readonly shuffle: Shuffle;
  readonly dialog: Signal<LiveDialog | undefined>;
  /** The sound has loaded, or the operator has chosen not to wait for it. */
  readonly isSoundReady: Signal<boolean>;
  /** How far the server has the journal. */
  readonly record: OpenRecord;
  readonly isEnding: ReadonlySignal<boolean>;
  readonly pauseForClaim: () => void;
  readonly toggleCalling: () => void;
  readonly toggleShuffle: () => void;
  readonly withdrawAndResume: () => void;
  readonly askToEnd: () => void;
  /** A key is easily hit by mistake, so it never ends a game by itself. */
  readonly askToEndByKey: () => void;
  /** With a reason, it also asks for a void. */
  readonly end: (voidReason?: string) => Promise<void>;
  /** Goes back to setup, where the game stays open. */
  readonly leave: () => void;
  /** Resolves once all that happened is on the disk. */
  readonly stop: () => Promise<void>;
}

export function startLiveGame(open: OpenGame, leaveTo: (path: string) => void): LiveGame {
  const { game } = open;
  const journal = createJournal(open);
  const calling = startCalling(journal);
  const record = openRecordOf(open);
  const stopSaving = saveJournal(journal, record);
  const leave = (): void => leaveTo(setupPathOf(game));
  const { isEnding, end, yieldToServer } = createEnding(game, {
    journal,
    record,
    stop,
    leave,
    announce: calling.announce,
  });
  const checks = createChecks(game, journal, calling, isEnding);
  const shuffle = createShuffle();
  const dialog = signal<LiveDialog>();
  const isSoundReady = signal(false);
  const { hasHouseWon } = journal;
  const isWon = (): boolean => journal.standing.value.win !== undefined || hasHouseWon.value;

  function stopSound(): void {
    calling.pause();
    shuffle.stop();
  }

  function resume(): void {
    shuffle.stop();
    // The first ball is a whole interval away, so a game that was taken over stops before it.
    sendHeartbeat(record);
    calling.resume();
  }

  function toggleCalling(): void {
    checks.clear();
    if (calling.isRunning.value) {
      calling.pause();
      calling.announce('paused');
    } else if (isEnding.value) {
      toast('error', t().live.isEnding);
    } else if (isSoundReady.value && journal.nextBall.value !== undefined) {
      if (journal.standing.value.win) dialog.value = 'withdraw';
      else resume();
    }
  }

  function askToEnd(): void {
    stopSound();
    const card = checks.uncheckedCard();
    if (card !== undefined && dialog.value !== 'unchecked') {
      checks.clear();
      checks.typed.value = String(card);
      dialog.value = 'unchecked';
    } else if (isWon()) {
      void end();
    } else {
      checks.clear();
      dialog.value = 'end';
    }
  }

  const stopWatchers = [
    effect(() => {
      if (calling.chosenVoice.value.isSettled.value) isSoundReady.value = true;
    }),
    hasHouseWon.subscribe((hasWon) => {
      if (!hasWon) return;
      if (open.events !== journal.events.peek()) playEffect('win');
      // The dialog would swallow the Enter of a claim that is being typed.
      if (checks.typed.peek() === '') dialog.value = 'houseWin';
    }),
    record.error.subscribe((error) => {
      if (!isSuperseded(error)) return;
      checks.clear();
      void yieldToServer(error);
    }),
    record.elsewhere.subscribe((elsewhere) => {
      // An answer from before the latest event may hold a win that has been withdrawn since.
      if (elsewhere?.eventCount !== journal.events.peek().length) return;
      const wins = elsewhere.claims.flatMap((claim) => journal.adoptWin(claim) ?? []);
      if (wins.length === 0) return;
      stopSound();
      dialog.value = undefined;
      checks.showOnly(wins);
    }),
    yieldToOtherTabs(game.id, async () => {
      await stop();
      toast('error', t().refusals.recordDiverged());
      leave();
    }),
    reportInspections(game),
  ];

  function stop(): Promise<void> {
    toasts
      .peek()
      .filter(({ text }) => text === t().live.confirmEnd)
      .forEach(dismiss);
    calling.stop();
    shuffle.stop();
    for (const stopWatcher of stopWatchers) stopWatcher();
    return stopSaving();
  }

  return {
    ...{ game, journal, calling, checks, shuffle, dialog, isSoundReady, isEnding },
    view: {
      game: publicTermsOf(game),
      calledBalls: journal.calledBalls,
      standing: journal.standing,
      isShuffling: shuffle.isOn,
      secondsToNext: calling.secondsToNext,
    },
    record,
    pauseForClaim: stopSound,
    toggleCalling,
    end,
    leave,
    stop,
    toggleShuffle() {
      if (shuffle.isOn.value) shuffle.stop();
      else if (isSoundReady.value && !calling.isRunning.value) shuffle.start();
      else return;
      calling.announce(shuffle.isOn.value ? 'shuffle' : []);
    },
    withdrawAndResume() {
      dialog.value = undefined;
      if (isEnding.value) {
        toast('error', t().live.isEnding);
        return;
      }
      journal.record({ type: 'withdrawn' });
      resume();
    },
    askToEnd,
    askToEndByKey() {
      if (!isWon()) {
        askToEnd();
      } else if (checks.typed.value !== '') {
        toast('error', t().live.checkFirst);
      } else {
        focusControl('.end');
        toast('success', t().live.confirmEnd);
      }
    },
  };
}

export const LiveContext = createContext<LiveGame>(undefined as never);

export function useLive(): LiveGame {
  return useContext(LiveContext);
}
