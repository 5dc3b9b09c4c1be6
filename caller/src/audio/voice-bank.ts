import { batch, signal, type ReadonlySignal } from '@preact/signals';
import { EFFECTS, SPOKEN_CLIPS, type Voice } from './clip-names';
import { loadClip } from './clip-store';
import { loadEffect } from './effects';
import { decodeClip } from './output';

const BATCH_SIZE = 15;

/** One voice's clips and the effects, decoded and ready to schedule. */
export interface VoiceBank {
  readonly voice: Voice;
  readonly clips: ReadonlyMap<string, AudioBuffer>;
  readonly percentLoaded: ReadonlySignal<number>;
  /** Every clip has loaded or failed. */
  readonly isSettled: ReadonlySignal<boolean>;
  readonly missing: ReadonlySignal<readonly string[]>;
  readonly retry: () => void;
}

let latest: VoiceBank | undefined;

/** Only the latest voice is kept: decoded, each takes some 25 MB. */
export function voiceBank(voice: Voice): VoiceBank {
  if (latest?.voice !== voice) latest = openBank(voice);
  return latest;
}

function openBank(voice: Voice): VoiceBank {
  const clips = new Map<string, AudioBuffer>();
  const percentLoaded = signal(0);
  const isSettled = signal(false);
  const missing = signal<readonly string[]>([]);

  const loadSpoken = async (name: string): Promise<void> => {
    if (!clips.has(name)) clips.set(name, await loadClip(voice, name, decodeClip));
  };
  const jobs = [
    ...SPOKEN_CLIPS.map((name) => ({ name, run: () => loadSpoken(name) })),
    ...EFFECTS.map((name) => ({ name, run: () => loadEffect(name) })),
  ];

  async function load(): Promise<void> {
    const failed = new Set<string>();
    let done = 0;
    for (let first = 0; first < jobs.length; first += BATCH_SIZE) {
      await Promise.all(
        jobs.slice(first, first + BATCH_SIZE).map(async ({ name, run }) => {
          await run().catch(() => failed.add(name));
          percentLoaded.value = Math.floor((100 * ++done) / jobs.length);
        }),
      );
    }
    batch(() => {
      missing.value = jobs.map(({ name }) => name).filter((name) => failed.has(name));
      isSettled.value = true;
    });
  }

  void load();
  return {
    voice,
    clips,
    percentLoaded,
    isSettled,
    missing,
    retry() {
      if (missing.peek().length === 0) return;
      missing.value = [];
      void load();
    },
  };
}
