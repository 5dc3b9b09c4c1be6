import { computed, type ReadonlySignal } from '@preact/signals';
import { remote } from '../session/remote';
import { api, hallKey } from '../session/session';
import { lastEndedGame, type EndedGame } from '../storage/last-ended-game';

/** The last game, unless the backend gives no proofs. One that cannot be reached may yet. */
export function provableGame(): ReadonlySignal<EndedGame | undefined> {
  const hasProofs = remote(() => api().supports('draw-proof'));
  return computed(() => {
    const isOffered = hasProofs.value.value ?? hasProofs.error.value !== undefined;
    const game = lastEndedGame.value;
    return isOffered && game?.hallKey === hallKey.value ? game : undefined;
  });
}
