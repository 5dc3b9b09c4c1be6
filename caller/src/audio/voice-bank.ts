import { DEFAULT_VOICE, isBuiltInVoice, SPOKEN_CLIPS } from '@bingo-hall/shared/voices';
import { batch, signal, type ReadonlySignal } from '@preact/signals';
import { patternsAndVoices, ownVoice } from '../hall/patterns-and-voices';
import { refreshPatternsAndVoices } from '../hall/refresh-patterns-and-voices';
import { EFFECTS } from './clip-names';
import { keepOnlyClipsOf, loadClip, loadOwnClip } from './clip-store';
import { loadEffect } from './effects';
import { decodeClip } from './output';

const BATCH_SIZE = 15;
/** A hall's recordings can be fifty times as large, and on a slow link each must still come in time. */
const OWN_BATCH_SIZE = 3;

/** One voice's clips and the effects, decoded and ready to schedule. */
export interface VoiceBank {
  /** A built-in voice, or the id of one of the hall's. */
  readonly voice: string;
  readonly clips: ReadonlyMap<string, AudioBuffer>;
  readonly percentLoaded: ReadonlySignal<number>;
  /** Every clip has loaded or failed. */
  readonly isSettled: ReadonlySignal<boolean>;
  /** What failed to load. The fallback voice stands in for a recording that did. */
  readonly missing: ReadonlySignal<readonly string[]>;
  readonly retry: () => void;
}

let latest: (VoiceBank & { readonly reload: () => void }) | undefined;

patternsAndVoices.subscribe(({ voices, isKnown }) => {
  if (isKnown) void keepOnlyClipsOf(voices);
  if (latest && !isBuiltInVoice(latest.voice)) latest.reload();
});

/** Only the latest voice is kept: decoded, each takes some 25 MB. */
export function voiceBank(voice: string): VoiceBank {
  if (latest?.voice !== voice) latest = openBank(voice);
  return latest;
}

function openBank(voice: string): NonNullable<typeof latest> {
  const clips = new Map<string, AudioBuffer>();
  /** Where each clip came from: a built-in voice, or a version of a recording. */
  const sources = new Map<string, string>();
  const percentLoaded = signal(0);
  const isSettled = signal(false);
  const missing = signal<readonly string[]>([]);

  async function keep(
    name: string,
    source: string,
    open: () => Promise<AudioBuffer>,
  ): Promise<void> {
    if (sources.get(name) === source) return;
    clips.set(name, await open());
    sources.set(name, source);
  }

  async function loadSpoken(name: string): Promise<void> {
    const own = ownVoice(voice);
    const builtIn = isBuiltInVoice(voice) ? voice : (own?.fallback ?? DEFAULT_VOICE);
    const keepBuiltIn = () => keep(name, builtIn, () => loadClip(builtIn, name, decodeClip));
    const recording = own?.clips.find((clip) => clip.name === name);
    if (!recording) return keepBuiltIn();
    try {
      await keep(name, recording.version, () => loadOwnClip(voice, recording, decodeClip));
    } catch (error) {
      if (SPOKEN_CLIPS.includes(name)) await keepBuiltIn();
      throw error;
    }
  }

  async function load(): Promise<void> {
    const recorded = ownVoice(voice)?.clips.map(({ name }) => name) ?? [];
    const spoken = new Set([...SPOKEN_CLIPS, ...recorded]);
    // An extra announcement that was removed has no built-in clip to take its place.
    for (const name of clips.keys()) {
      if (spoken.has(name)) continue;
      clips.delete(name);
      sources.delete(name);
    }
    const jobs = [
      ...[...spoken].map((name) => ({ name, run: () => loadSpoken(name) })),
      ...EFFECTS.map((name) => ({ name, run: () => loadEffect(name) })),
    ];
    const size = isBuiltInVoice(voice) ? BATCH_SIZE : OWN_BATCH_SIZE;
    const failed = new Set<string>();
    let done = 0;
    for (let first = 0; first < jobs.length; first += size) {
      await Promise.all(
        jobs.slice(first, first + size).map(async ({ name, run }) => {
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

  // A voice that this browser knows is loaded at once, and reloaded if the server has newer clips.
  const refreshed = isBuiltInVoice(voice) ? undefined : refreshPatternsAndVoices();
  let loading = refreshed && !ownVoice(voice) ? refreshed.then(load) : load();
  const reload = (): void => void (loading = loading.then(load));

  return {
    ...{ voice, clips, percentLoaded, isSettled, missing, reload },
    retry() {
      if (missing.peek().length === 0) return;
      missing.value = [];
      reload();
    },
  };
}
