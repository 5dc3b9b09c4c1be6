import { effect } from '@preact/signals';
import { Howler } from 'howler';
import { volume } from '../storage/preferences';
import { ignoreSilentSwitch } from './silent-switch';

ignoreSilentSwitch();
// howler cannot see scheduled calls, and would freeze the clock after 30 s of what it takes for silence.
Howler.autoSuspend = false;
// Its unlocking replaces the audio context on a 48 kHz device.
Howler.autoUnlock = false;
// Setting the volume is also what makes the context.
effect(() => void Howler.volume(volume.value));

/** Sound that has been put on the audio clock. Times are in seconds on that clock. */
export interface Utterance {
  readonly endsAt: number;
  readonly cancel: () => void;
}

const GAP_SECONDS = 0.25;

export function audioNow(): number {
  return Howler.ctx.currentTime;
}

/** Browsers allow this only in answer to a click or a key. */
export function wakeAudio(): void {
  void Howler.ctx.resume();
}

export function decodeClip(bytes: ArrayBuffer): Promise<AudioBuffer> {
  // Decoding takes the bytes away from their owner, hence the copy.
  return Howler.ctx.decodeAudioData(bytes.slice(0));
}

/** Plays clips one after another, from `startsAt`. `Howl.play()` cannot start at a given time. */
export function playAt(startsAt: number, clips: readonly AudioBuffer[]): Utterance {
  let endsAt = startsAt;
  const sources = clips.map((buffer) => {
    const source = new AudioBufferSourceNode(Howler.ctx, { buffer });
    source.connect(Howler.masterGain);
    source.start(endsAt);
    endsAt += buffer.duration + GAP_SECONDS;
    return source;
  });
  return {
    endsAt,
    cancel() {
      for (const source of sources) source.stop();
    },
  };
}
