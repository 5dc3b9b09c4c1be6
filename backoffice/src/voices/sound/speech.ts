/** Where the voice is in a run of levels, each the root mean square of one frame of samples. */
export interface Speech {
  /** The first frame, and the one after the last. */
  readonly from: number;
  readonly to: number;
  /** The level of the frames that hold sound. */
  readonly level: number;
  /** Nothing stands out from the rest, as when a microphone hears only a fan. */
  readonly isSteady: boolean;
}

export const fromDecibels = (decibels: number): number => 10 ** (decibels / 20);

const SILENT_LEVEL = fromDecibels(-46);
/** The soft ends of a word lie this far below its loudest part. */
const SOFTEST_SHARE = fromDecibels(-32);
const ABOVE_NOISE = fromDecibels(9);
/** However noisy the room, this much of the loudest part is the voice. */
const SURELY_VOICE_SHARE = fromDecibels(-12);
/** A key or a tap is shorter than this, and a syllable longer. */
const CLICK_SECONDS = 0.12;
/** The hush before a "t" is shorter than this, and belongs to the word. */
const GAP_SECONDS = 0.15;

export function levelOf(samples: ArrayLike<number> & Iterable<number>): number {
  let squares = 0;
  for (const sample of samples) squares += sample * sample;
  return Math.sqrt(squares / samples.length);
}

/** Runs of loud frames, with the short gaps in them bridged. */
function stretchesOf(loudFrames: readonly number[], maxGap: number): number[][] {
  const stretches: number[][] = [];
  for (const frame of loudFrames) {
    const last = stretches.at(-1);
    if (last && frame - (last.at(-1) ?? 0) <= maxGap) last.push(frame);
    else stretches.push([frame]);
  }
  return stretches;
}

/** Undefined when there is only silence and clicks. */
export function findSpeech(levels: readonly number[], frameSeconds: number): Speech | undefined {
  const clickFrames = Math.ceil(CLICK_SECONDS / frameSeconds);
  const sorted = [...levels].sort((a, b) => a - b);
  const loudest = sorted.at(-clickFrames) ?? 0;
  const noise = sorted[Math.floor(sorted.length / 10)] ?? 0;
  if (loudest < SILENT_LEVEL) return undefined;

  const threshold = Math.max(
    loudest * SOFTEST_SHARE,
    Math.min(noise * ABOVE_NOISE, loudest * SURELY_VOICE_SHARE),
  );
  const loudFrames = levels.flatMap((level, frame) => (level > threshold ? frame : []));
  const frames = stretchesOf(loudFrames, GAP_SECONDS / frameSeconds)
    .filter((stretch) => stretch.length >= clickFrames)
    .flat();
  const from = frames[0];
  const last = frames.at(-1);
  if (from === undefined || last === undefined) return undefined;
  return {
    from,
    to: last + 1,
    level: levelOf(frames.map((frame) => levels[frame] ?? 0)),
    isSteady: loudest < noise * ABOVE_NOISE,
  };
}
