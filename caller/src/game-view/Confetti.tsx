import { KINDS } from '@bingo-hall/shared/games';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useGameView } from './game-view';

const BURSTS = 10;
const BURST_GAP_MS = 350;

export function Confetti(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pieces = KINDS[useGameView().game.kind].hasBetPerCard ? 2000 : 600;

  useEffect(() => {
    const timers: ReturnType<typeof setTimeout>[] = [];
    let reset: (() => void) | undefined;

    async function throwConfetti(): Promise<void> {
      const { default: confetti } = await import('canvas-confetti');
      if (!canvas.current) return;
      const fire = confetti.create(canvas.current, { resize: true, disableForReducedMotion: true });
      reset = fire.reset;
      // From the two lower corners, so that the winning card stays readable.
      for (let burst = 0; burst < BURSTS; burst++) {
        const x = burst % 2;
        const shot = { origin: { x, y: 1 }, angle: 72 + 36 * x, startVelocity: 75, spread: 45 };
        const particleCount = pieces / BURSTS;
        timers.push(setTimeout(() => void fire({ ...shot, particleCount }), burst * BURST_GAP_MS));
      }
    }

    // Confetti is only decoration, so a failure to fetch it is ignored.
    throwConfetti().catch(() => undefined);
    return () => {
      timers.forEach(clearTimeout);
      reset?.();
    };
  }, [pieces]);

  return <canvas ref={canvas} class="confetti" aria-hidden />;
}
