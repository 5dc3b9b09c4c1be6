/** A longer gap between two ticks means that the computer slept, since a busy page is never this late. */
const SLEEP_MS = 5000;
const SILENCE_MS = 2000;

export type Interruption = 'hidden' | 'slept' | 'silent';

interface Clocks {
  /** The time of day, which is the only clock that keeps running during a sleep. */
  readonly wallMs: () => number;
  readonly audioSeconds: () => number;
}

/** Gives a function to call at every tick, which says when the calling can no longer be trusted. */
export function startWatchdog({ wallMs, audioSeconds }: Clocks): () => Interruption | undefined {
  let tickedAtMs = wallMs();
  let silentMs = 0;
  let heardUpTo = audioSeconds();

  return () => {
    const gapMs = Math.max(0, wallMs() - tickedAtMs);
    tickedAtMs = wallMs();
    // A context can say that it runs while its speaker is gone, so only its clock is believed.
    silentMs = audioSeconds() > heardUpTo ? 0 : silentMs + gapMs;
    heardUpTo = audioSeconds();
    if (gapMs > SLEEP_MS) return 'slept';
    return silentMs > SILENCE_MS ? 'silent' : undefined;
  };
}
