import { signal, type ReadonlySignal } from '@preact/signals';
import { SHUFFLE_SECONDS } from '../audio/clip-names';
import { playEffect, stopEffect } from '../audio/effects';
import { wakeAudio } from '../audio/output';

/** Sound and animation only: the draw was fixed when the game started. */
export interface Shuffle {
  readonly isOn: ReadonlySignal<boolean>;
  readonly start: () => void;
  readonly stop: () => void;
}

export function createShuffle(): Shuffle {
  const isOn = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(timer);
    stopEffect('shuffle');
    isOn.value = false;
  }

  return {
    isOn,
    stop,
    start() {
      wakeAudio();
      playEffect('shuffle');
      isOn.value = true;
      timer = setTimeout(stop, SHUFFLE_SECONDS * 1000);
    },
  };
}
