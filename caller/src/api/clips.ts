import { api } from '../session/session';
import { clipBytes } from './clip-bytes';

export interface ClipFile {
  readonly version: string;
  readonly bytes: ArrayBuffer;
}

export async function fetchOwnClip(voiceId: string, name: string): Promise<ClipFile> {
  const { version, audio } = await api().call('getClip', { params: { id: voiceId, clip: name } });
  return { version, bytes: clipBytes(audio) };
}
