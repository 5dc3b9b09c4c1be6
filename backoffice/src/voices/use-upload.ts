import { hasStatus } from '@bingo-hall/shared/client';
import { refusal, type Refusal } from '@bingo-hall/shared/refusals';
import { faultOf, type PackPlan, type PlannedClip } from '@bingo-hall/shared/voice-packs';
import { clipVersion } from '@bingo-hall/shared/voices';
import { useEffect, useRef, useState } from 'react';
import { useRefresh } from 'react-admin';
import { useClipFiles, type OwnVoice } from './use-clip-files';

/** Its `clips` are those that are still to be sent. */
export interface Upload extends PackPlan {
  readonly total: number;
  readonly saved: number;
  readonly unchanged: number;
  /** Why it broke off. */
  readonly error?: unknown;
}

interface Uploader {
  readonly upload: Upload | undefined;
  readonly isBusy: boolean;
  readonly begin: (plan: PackPlan | Promise<PackPlan>) => void;
  readonly finish: () => void;
}

/** A file that the browser cannot decode is left as it is, since the server can say why. */
async function tidied(file: Uint8Array): Promise<Uint8Array | Refusal> {
  const { tidyFile } = await import('./sound/sound-files');
  const outcome = await tidyFile(file);
  if ('bytes' in outcome) return outcome.bytes;
  return outcome.code === 'clipNotSound' ? file : outcome;
}

export function useUpload(voice: OwnVoice, tidies: boolean): Uploader {
  const { save } = useClipFiles(voice);
  const refresh = useRefresh();
  const [upload, setUpload] = useState<Upload>();
  const [isBusy, setBusy] = useState(false);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  /** A fault of the file is given back; any other failure is thrown, and stops the upload. */
  async function send({ clip, read }: PlannedClip): Promise<'saved' | 'unchanged' | Refusal> {
    const file = await read().catch(() => undefined);
    if (!file) return refusal('clipUnreadable');
    const bytes = tidies ? await tidied(file) : file;
    if ('code' in bytes) return bytes;
    const held = voice.clips.find(({ name }) => name === clip);
    if (held?.version === clipVersion(bytes)) return 'unchanged';
    try {
      await save(clip, bytes);
      return 'saved';
    } catch (error) {
      if (hasStatus(error, 400) && error.refusal) return error.refusal;
      throw error;
    }
  }

  async function run(from: PackPlan | Promise<PackPlan>): Promise<void> {
    const { signal } = (running.current = new AbortController());
    setBusy(true);
    const plan = await from;
    let state: Upload = {
      saved: 0,
      unchanged: 0,
      ...plan,
      total: plan.clips.length,
      error: undefined,
    };
    try {
      for (const clip of plan.clips) {
        if (signal.aborted) break;
        setUpload(state);
        const outcome = await send(clip);
        const change =
          typeof outcome === 'string'
            ? { [outcome]: state[outcome] + 1 }
            : { faults: [...state.faults, faultOf([clip], outcome)] };
        state = { ...state, ...change, clips: state.clips.slice(1) };
      }
    } catch (error) {
      state = { ...state, error };
    }
    setUpload(state);
    setBusy(false);
    refresh();
  }

  return {
    upload,
    isBusy,
    begin: (plan) => void run(plan),
    finish() {
      if (upload) void run(upload);
    },
  };
}
