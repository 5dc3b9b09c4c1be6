import { Howl } from 'howler';
import type { Effect } from './clip-names';
import { loadClip } from './clip-store';

const effects = new Map<Effect, Howl>();

function openEffect(bytes: ArrayBuffer): Promise<Howl> {
  const url = URL.createObjectURL(new Blob([bytes], { type: 'audio/mp4' }));
  return new Promise((resolve, reject) => {
    const howl: Howl = new Howl({
      src: [url],
      format: ['m4a'],
      onload: () => resolve(howl),
      onloaderror: (_, reason) => reject(new Error(String(reason))),
    });
  });
}

export async function loadEffect(name: Effect): Promise<void> {
  if (!effects.has(name)) effects.set(name, await loadClip('effects', name, openEffect));
}

export function playEffect(name: Effect): void {
  effects.get(name)?.stop().play();
}

export function stopEffect(name: Effect): void {
  effects.get(name)?.stop();
}
