import { levelOf } from '../sound/speech';
import { isTakeOver } from './take-end';

const FRAME_MS = 50;
/** The browser's own filters pump the level and eat the first sound of a word. */
const UNFILTERED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

export type MicrophoneFault = 'insecure' | 'refused' | 'absent' | 'busy';

export interface Microphone {
  /** False once it has been unplugged, or taken by a phone call. */
  readonly isLive: () => boolean;
  readonly level: () => number;
  /** Records until the speaker falls silent or `stop` is called, and gives the browser's own file. */
  readonly record: () => Promise<Uint8Array>;
  readonly stop: () => void;
  readonly close: () => void;
}

function faultOf(error: unknown): MicrophoneFault {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotFoundError' || name === 'NotSupportedError' ? 'absent' : 'busy';
}

function microphoneOf(stream: MediaStream): Microphone {
  const context = new AudioContext();
  const analyser = new AnalyserNode(context);
  context.createMediaStreamSource(stream).connect(analyser);
  const frame = new Float32Array(analyser.fftSize);
  // A phone that nobody touches between takes would go to sleep.
  const awake =
    'wakeLock' in navigator ? navigator.wakeLock.request().catch(() => undefined) : undefined;
  let recorder: MediaRecorder | undefined;

  function level(): number {
    analyser.getFloatTimeDomainData(frame);
    return levelOf(frame);
  }
  function stop(): void {
    if (recorder?.state === 'recording') recorder.stop();
  }
  async function record(): Promise<Uint8Array> {
    stop();
    void context.resume();
    const take = (recorder = new MediaRecorder(stream, { audioBitsPerSecond: 128_000 }));
    const file = new Promise<Blob>(
      (resolve) => (take.ondataavailable = ({ data }) => resolve(data)),
    );
    take.start();
    const levels: number[] = [];
    const watch = setInterval(() => {
      levels.push(level());
      if (take === recorder && isTakeOver(levels, FRAME_MS / 1000)) stop();
    }, FRAME_MS);
    const blob = await file;
    clearInterval(watch);
    return new Uint8Array(await blob.arrayBuffer());
  }

  return {
    isLive: () => stream.active,
    level,
    record,
    stop,
    close() {
      for (const track of stream.getTracks()) track.stop();
      void context.close();
      void awake?.then((lock) => lock?.release());
    },
  };
}

export async function openMicrophone(): Promise<Microphone | MicrophoneFault> {
  // At a plain http address, other than the computer's own, browsers have no microphone to ask for.
  if (!isSecureContext) return 'insecure';
  const audio = { ...UNFILTERED, channelCount: 1 };
  return navigator.mediaDevices.getUserMedia({ audio }).then(microphoneOf, faultOf);
}
