import { refusal, type Refusal } from '@bingo-hall/shared/refusals';
import { OWN_CLIPS, refuseClipSize } from '@bingo-hall/shared/voices';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { tidyFile } from '../sound/sound-files';
import { useListen } from '../use-listen';
import type { Microphone } from './microphone';
import type { Takes } from './use-takes';

/** The second press of a double click must not end the take that the first began. */
const MIN_TAKE_MS = 500;
/** Time to read the next call, and for the room to fall quiet after the playback. */
const HANDS_FREE_PAUSE_MS = 500;

/** Where the studio stands with one clip. */
export type Step = { readonly clip: string } & (
  | { readonly phase: 'ready' | 'checking' | 'playing' | 'done' }
  /** Ready, after the take of `last` was kept. */
  | { readonly phase: 'next'; readonly last: string }
  | { readonly phase: 'recording'; readonly since: number }
  | { readonly phase: 'refused'; readonly reason: Refusal }
  | { readonly phase: 'clipped'; readonly bytes: Uint8Array }
);

export interface Studio {
  readonly step: Step;
  /** Leaves whatever was going on. */
  readonly goTo: (clip: string) => void;
  readonly listen: () => void;
  /** The one big button: it starts a take, ends it, or cuts its playback short. */
  readonly press: () => void;
  readonly takeFile: (file: File) => void;
  readonly keepClipped: () => void;
}

/** A new clip leads to the next that is missing, and a retake to its neighbour. */
function clipAfter(clip: string, has: Takes['has']): string | undefined {
  const index = OWN_CLIPS.indexOf(clip);
  if (has(clip)) return OWN_CLIPS[index + 1];
  return [...OWN_CLIPS.slice(index + 1), ...OWN_CLIPS.slice(0, index)].find((each) => !has(each));
}

/** Record, trim, keep, play back and move on. */
export function useStudio(
  takes: Takes,
  microphone: Microphone | undefined,
  isHandsFree: boolean,
): Studio {
  const speaker = useListen();
  const [step, setStep] = useState<Step>(() => ({
    clip: OWN_CLIPS.find((clip) => !takes.has(clip)) ?? 'B1',
    phase: 'ready',
  }));
  const { clip } = step;
  /** The step last entered. Work that was begun for another is dropped. */
  const current = useRef<Step>(undefined);
  useEffect(() => () => (current.current = undefined), []);

  /** Gives a test of whether the studio is still at this step. */
  function enter(next: Step): () => boolean {
    current.current = next;
    setStep(next);
    return () => current.current === next;
  }

  async function keep(bytes: Uint8Array): Promise<void> {
    const next = clipAfter(clip, takes.has);
    takes.keep(clip, bytes);
    const isStillHere = enter({ clip, phase: 'playing' });
    await speaker.play(bytes);
    if (isStillHere())
      enter(next ? { clip: next, phase: 'next', last: clip } : { clip, phase: 'done' });
  }

  async function check(file: Uint8Array | Promise<Uint8Array>): Promise<void> {
    const isStillHere = enter({ clip, phase: 'checking' });
    const take = await Promise.resolve(file).then(tidyFile, () => refusal('clipUnreadable'));
    if (!isStillHere()) return;
    if ('code' in take) enter({ clip, phase: 'refused', reason: take });
    else if (take.isSteady) enter({ clip, phase: 'refused', reason: refusal('clipSilent') });
    else if (take.isClipped) enter({ clip, phase: 'clipped', bytes: take.bytes });
    else await keep(take.bytes);
  }

  async function record(): Promise<void> {
    if (!microphone?.isLive()) return;
    speaker.stop();
    const isStillHere = enter({ clip, phase: 'recording', since: performance.now() });
    const file = await microphone.record();
    if (isStillHere()) await check(file);
  }

  function goTo(wanted: string): void {
    enter({ clip: wanted, phase: 'ready' });
    microphone?.stop();
    speaker.stop();
  }

  const goesOn = isHandsFree && step.phase === 'next' && takes.errors.length === 0;
  const recordNext = useEffectEvent(() => void record());
  useEffect(() => {
    if (!goesOn) return undefined;
    const timer = setTimeout(recordNext, HANDS_FREE_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [goesOn]);

  return {
    step,
    goTo,
    listen() {
      if (step.phase === 'clipped') return void speaker.play(step.bytes);
      goTo(clip);
      void speaker.play(takes.fileOf(clip));
    },
    press() {
      if (step.phase === 'recording') {
        if (performance.now() - step.since > MIN_TAKE_MS) microphone?.stop();
      } else if (step.phase === 'playing') speaker.stop();
      else if (step.phase !== 'checking') void record();
    },
    takeFile(file) {
      const reason = refuseClipSize(file.size);
      if (reason) enter({ clip, phase: 'refused', reason });
      else void check(file.arrayBuffer().then((bytes) => new Uint8Array(bytes)));
    },
    keepClipped() {
      if (step.phase === 'clipped') void keep(step.bytes);
    },
  };
}
