import { useEffect, useState } from 'preact/hooks';

const TURN_MS = 5000;

/** Counts up while things take turns on the screen. A change of `restartOn` begins again from 0. */
export function useTurn(isTurning: boolean, restartOn?: unknown): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    setTurn(0);
    if (!isTurning) return undefined;
    const timer = setInterval(() => setTurn((last) => last + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [isTurning, restartOn]);
  return turn;
}
