import type { GameOrder } from '@bingo-hall/shared/games';
import type { SelectionListener } from './selection';

/** What differs between the standard setup and multiplier bingo's. */
export interface SetupForm {
  readonly orderFor: (cards: readonly number[]) => GameOrder;
  readonly listener?: SelectionListener;
}
