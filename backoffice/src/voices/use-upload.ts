import { hasStatus } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { refusal, type Refusal } from '@bingo-hall/shared/refusals';
import { clipVersion } from '@bingo-hall/shared/voices';
import { strFromU8 } from 'fflate';
import { useEffect, useRef, useState } from 'react';
import { useRefresh } from 'react-admin';
import type { Located } from '../api';
import { useApi } from '../providers';
import type { PlannedClip, UploadPlan } from './upload-plan';

export type OwnVoice = Located<AnswerOf<'createVoice'>>;

/** Its `clips` are those that are still to be sent. */
export interface Upload extends UploadPlan {
  readonly total: number;
  readonly saved: number;
  readonly unchanged: number;
  /** Why it broke off. */
  readonly error?: unknown;
}

interface Uploader {
  readonly upload: Upload | undefined;
  readonly isBusy: boolean;
  readonly begin: (plan: UploadPlan | Promise<UploadPlan>) => void;
  readonly finish: () => void;
}

export function useUpload(voice: OwnVoice): Uploader {
  const api = useApi();
  const refresh = useRefresh();
  const [upload, setUpload] = useState<Upload>();
  const [isBusy, setBusy] = useState(false);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  /** A fault of the file is given back; any other failure is thrown, and stops the upload. */
  async function send({ clip, read }: PlannedClip): Promise<'saved' | 'unchanged' | Refusal> {
    const bytes = await read().catch(() => undefined);
    if (!bytes) return refusal('clipUnreadable');
    const held = voice.clips.find(({ name }) => name === clip);
    if (held?.version === clipVersion(bytes)) return 'unchanged';
    try {
      const body = { audio: btoa(strFromU8(bytes, true)) };
      await api.saveClip({ params: { id: voice._id, clip }, body });
      return 'saved';
    } catch (error) {
      if (hasStatus(error, 400) && error.refusal) return error.refusal;
      throw error;
    }
  }

  async function run(from: UploadPlan | Promise<UploadPlan>): Promise<void> {
    const { signal } = (running.current = new AbortController());
    setBusy(true);
    const plan = await from;
    let state: Upload = {
      total: plan.clips.length,
      saved: 0,
      unchanged: 0,
      ...plan,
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
            : { faults: [...state.faults, { path: clip.path, reason: outcome }] };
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
