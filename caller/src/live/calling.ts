import { ballLabel, type Ball } from '@bingo-hall/shared/cards';
import {
  batch,
  computed,
  effect,
  signal,
  untracked,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals';
import { createCallClock } from '../audio/call-clock';
import type { AnyAnnouncement } from '../audio/clip-names';
import { audioNow, playAt, wakeAudio, type Utterance } from '../audio/output';
import { voiceBank, type VoiceBank } from '../audio/voice-bank';
import { startWatchdog, type Interruption } from '../audio/watchdog';
import * as preferences from '../storage/preferences';
import type { Journal } from './journal';

const TICK_MS = 20;

/** The voice of a game: the balls on time, and the announcements between them. */
export interface Calling {
  readonly isRunning: ReadonlySignal<boolean>;
  readonly secondsToNext: ReadonlySignal<number | undefined>;
  /** Why the game is paused, when the operator did not pause it. Resuming clears it. */
  readonly pauseReason: Signal<Interruption | 'recovered' | undefined>;
  /** The chosen voice, which takes over from the one before as soon as it has loaded. */
  readonly chosenVoice: ReadonlySignal<VoiceBank>;
  readonly speakingVoice: ReadonlySignal<VoiceBank>;
  readonly resume: () => void;
  readonly pause: () => void;
  /** An extra announcement that the voice lacks is left out. An empty list only ends the one before. */
  readonly announce: (what: AnyAnnouncement | AnyAnnouncement[], delaySeconds?: number) => void;
  readonly repeatLastBall: () => void;
  readonly stop: () => void;
}

export function startCalling(journal: Journal): Calling {
  const secondsToNext = signal<number>();
  const pauseReason: Calling['pauseReason'] = signal();
  const chosenVoice = signal(voiceBank(preferences.voice.peek()));
  const speakingVoice = signal(chosenVoice.peek());
  let lastBall: Utterance | undefined;
  let announcement: Utterance | undefined;
  let isStopped = false;
  let ticker: ReturnType<typeof setInterval> | undefined;

  const clipsOf = (names: readonly string[]): AudioBuffer[] =>
    names.flatMap((name) => speakingVoice.peek().clips.get(name) ?? []);
  const callOf = (ball: Ball): string[] =>
    Array<string>(preferences.callsTwice.peek() ? 2 : 1).fill(ballLabel(ball));

  const clock = createCallClock({
    now: audioNow,
    intervalSeconds: () => preferences.callSpeedMs.peek() / 1000,
    scheduleNext(at) {
      const ball = journal.nextBall.peek();
      return ball === undefined ? undefined : playAt(at, clipsOf(callOf(ball)));
    },
    onCalled(utterance) {
      lastBall = utterance;
      journal.recordCall();
    },
  });

  function showCountdown(): void {
    const nextAt = clock.nextAt();
    if (nextAt === undefined) clearInterval(ticker);
    secondsToNext.value = nextAt === undefined ? undefined : Math.ceil(nextAt - audioNow() - 0.001);
  }

  function interrupt(reason: Interruption): void {
    if (clock.nextAt() === undefined) return;
    pause();
    pauseReason.value = reason;
  }

  /** Losing the focus does not pause, since the operator may only have clicked the hall display. */
  function pauseIfHidden(): void {
    if (document.hidden) interrupt('hidden');
  }
  document.addEventListener('visibilitychange', pauseIfHidden);

  function tick(interruption: Interruption | undefined): void {
    if (interruption) interrupt(interruption);
    batch(() => {
      clock.tick();
      showCountdown();
    });
  }

  /** A ball that has begun is spoken to its end, since it counts as called. */
  function pause(): void {
    if (clock.nextAt() !== undefined) announcement?.cancel();
    clock.pause();
    showCountdown();
  }

  /** Speaks after the current ball, replacing any earlier announcement. The next ball waits for it. */
  function say(names: readonly string[], delaySeconds = 0): void {
    wakeAudio();
    clock.reschedule();
    announcement?.cancel();
    announcement = playAt(
      Math.max(audioNow() + delaySeconds, lastBall?.endsAt ?? 0),
      clipsOf(names),
    );
    clock.reschedule(announcement.endsAt);
  }

  const lastBallName = (): string[] => journal.calledBalls.peek().slice(-1).map(ballLabel);
  const spoken = (what: AnyAnnouncement | AnyAnnouncement[]): string[] =>
    preferences.speaksAnnouncements.peek() ? [what].flat() : [];

  const stopEffects = [
    effect(() => {
      const { value: voice } = preferences.voice;
      chosenVoice.value = untracked(() => voiceBank(voice));
    }),
    effect(() => {
      if (chosenVoice.value.isSettled.value) speakingVoice.value = chosenVoice.value;
    }),
    ...[speakingVoice, preferences.callSpeedMs, preferences.callsTwice].map((setting) =>
      setting.subscribe(() => clock.reschedule()),
    ),
  ];

  return {
    isRunning: computed(() => secondsToNext.value !== undefined),
    secondsToNext,
    pauseReason,
    chosenVoice,
    speakingVoice,
    pause,
    announce: (what, delaySeconds) => say(spoken(what), delaySeconds),
    repeatLastBall: () => say(lastBallName()),
    resume() {
      clock.start();
      const isFirstBall = journal.calledBalls.peek().length === 0;
      const repeated = preferences.repeatsOnResume.peek() ? lastBallName() : [];
      say([...spoken(isFirstBall ? 'started' : 'resumed'), ...repeated]);
      pauseReason.value = undefined;
      const watch = startWatchdog({ wallMs: () => Date.now(), audioSeconds: audioNow });
      clearInterval(ticker);
      ticker = setInterval(() => tick(watch()), TICK_MS);
      showCountdown();
    },
    stop() {
      // Leaving the screen stops a game again, which must not cut off the word that it is over.
      if (isStopped) return;
      isStopped = true;
      pause();
      announcement?.cancel();
      document.removeEventListener('visibilitychange', pauseIfHidden);
      for (const stopEffect of stopEffects) stopEffect();
    },
  };
}
