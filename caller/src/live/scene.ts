import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Journal } from './journal';
import type { StoredGame } from './stored-game';

/** A game without what is still to come in it. */
export type ShownGame = Omit<StoredGame, 'balls' | 'houseWin' | 'winningCalls' | 'winningCard'>;

/** What the hall may see of a game. The parts that read only this also serve the hall display. */
export interface Scene {
  readonly game: ShownGame;
  readonly journal: Pick<Journal, 'calledBalls' | 'standing'>;
  readonly shuffle: { readonly isOn: ReadonlySignal<boolean> };
  readonly calling: { readonly secondsToNext: ReadonlySignal<number | undefined> };
}

export const SceneContext = createContext<Scene>(undefined as never);

export function useScene(): Scene {
  return useContext(SceneContext);
}
