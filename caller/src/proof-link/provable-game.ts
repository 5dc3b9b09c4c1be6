import { computed, type ReadonlySignal } from '@preact/signals';
import { areDrawsProvable } from '../api/hall';
import { remote } from '../session/remote';
import { hallKey } from '../session/session';
import { lastEndedGame, type EndedGame } from '../storage/last-ended-game';

/** The last game, unless the server says that it gives no proofs. Offline, the game is offered. */
export function provableGame(): ReadonlySignal<EndedGame | undefined> {
  const hasProofs = remote(areDrawsProvable);
  return computed(() => {
    const isOffered = hasProofs.value.value ?? hasProofs.error.value !== undefined;
    const game = lastEndedGame.value;
    return isOffered && game?.hallKey === hallKey.value ? game : undefined;
  });
}
