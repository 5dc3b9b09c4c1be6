import type { Utterance } from './output';

/** All times are seconds on the audio clock. */
export interface CallClockPorts {
  readonly now: () => number;
  readonly intervalSeconds: () => number;
  /** Puts the next ball on the audio clock, or gives undefined when there is none. */
  readonly scheduleNext: (at: number) => Utterance | undefined;
  /** The ball has begun to sound, and now counts as called. */
  readonly onCalled: (utterance: Utterance) => void;
}

export interface CallClock {
  /** When the next ball is due; undefined while paused. */
  readonly nextAt: () => number | undefined;
  readonly start: () => void;
  readonly pause: () => void;
  /** Call often. A late tick delays the screen, never the sound. */
  readonly tick: () => void;
  /** Schedules the coming ball afresh, after a change of speed or voice or to make room. */
  readonly reschedule: (notBefore?: number) => void;
}

/** The sound card works a little ahead of the clock, so a ball this close can no longer be stopped. */
const COMMITTED_SECONDS = 0.03;
const MIN_LEAD_SECONDS = 0.2;

/**
 * Keeps exactly one ball scheduled, a whole interval ahead. A stalled page therefore calls on time,
 * and one that wakes from a long stall has no backlog to fire.
 */
export function createCallClock(ports: CallClockPorts): CallClock {
  let next: { at: number; utterance: Utterance } | undefined;
  let countedFrom = 0;
  let quietAt = 0;

  function schedule(): void {
    const due = Math.max(countedFrom + ports.intervalSeconds(), quietAt);
    const at = Math.max(due, ports.now() + MIN_LEAD_SECONDS);
    const utterance = ports.scheduleNext(at);
    next = utterance && { at, utterance };
  }

  function callIfDue(marginSeconds: number): boolean {
    if (!next || ports.now() + marginSeconds < next.at) return false;
    const { at, utterance } = next;
    next = undefined;
    // After a stall of a whole interval this ball is only now on screen, and gets its full time there.
    countedFrom = ports.now() - at < ports.intervalSeconds() ? at : ports.now();
    quietAt = utterance.endsAt;
    ports.onCalled(utterance);
    return true;
  }

  function pause(): void {
    callIfDue(COMMITTED_SECONDS);
    next?.utterance.cancel();
    next = undefined;
  }

  return {
    nextAt: () => next?.at,
    pause,
    start() {
      if (next) return;
      countedFrom = ports.now();
      schedule();
    },
    tick() {
      if (callIfDue(0)) schedule();
    },
    reschedule(notBefore = 0) {
      if (!next) return;
      pause();
      quietAt = Math.max(quietAt, notBefore);
      schedule();
    },
  };
}
