import type { AnswerOf } from '@bingo-hall/shared/contract';
import { strFromU8, strToU8 } from 'fflate';
import type { Located } from '../api';
import { useApi } from '../providers';

export type OwnVoice = Located<AnswerOf<'createVoice'>>;

interface ClipFiles {
  readonly load: (clip: string) => Promise<Uint8Array>;
  readonly save: (clip: string, file: Uint8Array) => Promise<unknown>;
}

/** A voice's clips as files. On the wire they are base64. */
export function useClipFiles({ _id: id }: OwnVoice): ClipFiles {
  const api = useApi();
  return {
    load: async (clip) => strToU8(atob((await api.getClip({ params: { id, clip } })).audio), true),
    save: (clip, file) =>
      api.saveClip({ params: { id, clip }, body: { audio: btoa(strFromU8(file, true)) } }),
  };
}
