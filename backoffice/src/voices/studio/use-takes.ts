import { useEffect, useRef, useState } from 'react';
import { useRefresh } from 'react-admin';
import { useClipFiles, type OwnVoice } from '../use-clip-files';

interface Take {
  readonly bytes: Uint8Array;
  readonly isSaved?: boolean;
  /** Why the server does not have it. */
  readonly error?: unknown;
}

export interface Takes {
  readonly has: (clip: string) => boolean;
  readonly fileOf: (clip: string) => Uint8Array | Promise<Uint8Array>;
  readonly keep: (clip: string, bytes: Uint8Array) => void;
  readonly isAllSaved: boolean;
  readonly errors: readonly unknown[];
  readonly sendAgain: () => void;
}

/** A voice with what is being recorded for it. Takes are sent in order, while the next is spoken. */
export function useTakes(voice: OwnVoice): Takes {
  const { load, save } = useClipFiles(voice);
  const refresh = useRefresh();
  const [takes, setTakes] = useState<ReadonlyMap<string, Take>>(new Map());
  const queue = useRef(Promise.resolve());
  useEffect(() => () => void queue.current.then(refresh), [refresh]);

  function keep(clip: string, bytes: Uint8Array): void {
    const settle = (outcome: Omit<Take, 'bytes'>): void =>
      setTakes((all) =>
        all.get(clip)?.bytes === bytes ? new Map(all).set(clip, { bytes, ...outcome }) : all,
      );
    setTakes((all) => new Map(all).set(clip, { bytes }));
    queue.current = queue.current
      .then(() => save(clip, bytes))
      .then(
        () => settle({ isSaved: true }),
        (error: unknown) => settle({ error }),
      );
  }

  const failed = [...takes].filter(([, { error }]) => error !== undefined);
  return {
    has: (clip) => takes.has(clip) || voice.clips.some(({ name }) => name === clip),
    fileOf: (clip) => takes.get(clip)?.bytes ?? load(clip),
    keep,
    isAllSaved: [...takes.values()].every(({ isSaved }) => isSaved),
    errors: failed.map(([, { error }]) => error),
    sendAgain() {
      for (const [clip, { bytes }] of failed) keep(clip, bytes);
    },
  };
}
