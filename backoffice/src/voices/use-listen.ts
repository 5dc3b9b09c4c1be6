import { strToU8 } from 'fflate';
import { useEffect, useRef } from 'react';
import { useTranslate } from '../i18n';
import { useApi } from '../providers';
import { useToasts } from '../ui';

let context: AudioContext | undefined;

/** Plays one clip at a time, through the decoder that a game uses: what plays here plays there. */
export function useListen(voiceId: string): (clip: string) => void {
  const t = useTranslate();
  const api = useApi();
  const toasts = useToasts();
  const playing = useRef<AudioBufferSourceNode>(undefined);
  useEffect(() => () => playing.current?.disconnect(), []);

  async function play(clip: string): Promise<void> {
    context ??= new AudioContext();
    playing.current?.disconnect();
    const source = (playing.current = new AudioBufferSourceNode(context));
    source.connect(context.destination);

    const { audio } = await api.getClip({ params: { id: voiceId, clip } });
    source.buffer = await context.decodeAudioData(strToU8(atob(audio), true).slice().buffer);
    source.start();
  }

  return (clip) =>
    void play(clip).catch((error: unknown) => toasts.failed(t('voices.listenFailed'), error));
}
