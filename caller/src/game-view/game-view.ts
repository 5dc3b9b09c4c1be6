import type { PublicGame, PublicTerms } from '@bingo-hall/shared/games';
import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** All that the parts in this folder may read, so that they are safe on the hall display too. */
export interface GameView {
  readonly game: PublicTerms;
  readonly calledBalls: ReadonlySignal<PublicGame['calledBalls']>;
  readonly standing: ReadonlySignal<PublicGame['standing']>;
  readonly isShuffling: ReadonlySignal<boolean>;
  readonly secondsToNext: ReadonlySignal<number | undefined>;
}

export const GameViewContext = createContext<GameView>(undefined as never);

export function useGameView(): GameView {
  return useContext(GameViewContext);
}
