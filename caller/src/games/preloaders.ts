import type { GameKind } from '@bingo-hall/shared/games';
import { createContext } from 'preact';

/** Setup and the live screen fetch each other ahead of need. Only the entry point knows both. */
export interface Preloaders {
  readonly live: (kind: GameKind, voice: string) => Promise<void>;
  readonly setup: (kind: GameKind) => Promise<void>;
}

export const PreloadersContext = createContext<Preloaders>(undefined as never);
