import { useEffect, useRef } from 'react';
import { useTranslate } from '../i18n';
import { useToasts } from '../ui';

let context: AudioContext | undefined;

interface Listener {
  /** Resolves when the sound has ended, was stopped, or could not be played. */
  readonly play: (file: Uint8Array | Promise<Uint8Array>) => Promise<void>;
  readonly stop: () => void;
}

/** Plays one clip at a time, through the decoder that a game uses: what plays here plays there. */
export function useListen(): Listener {
  const t = useTranslate();
  const toasts = useToasts();
  const stopPlaying = useRef<() => void>(undefined);
  useEffect(() => () => stopPlaying.current?.(), []);

  function play(file: Uint8Array | Promise<Uint8Array>): Promise<void> {
    const output = (context ??= new AudioContext());
    const source = new AudioBufferSourceNode(output);
    source.connect(output.destination);
    stopPlaying.current?.();
    return new Promise<void>((resolve, reject) => {
      source.onended = stopPlaying.current = () => {
        source.disconnect();
        resolve();
      };
      Promise.resolve(file)
        .then((bytes) => output.decodeAudioData(bytes.slice().buffer))
        .then((buffer) => Object.assign(source, { buffer }).start(), reject);
    }).catch((error: unknown) => toasts.failed(t('voices.listenFailed'), error));
  }

  return { play, stop: () => stopPlaying.current?.() };
}
