import type { Catalogue } from './languages';
import type { GameText } from './sections/game';

/** The cashier's screens read the two sections as one. */
export function joinText(basics: Catalogue['basics'], game: Catalogue['game']): GameText {
  return {
    ...basics,
    ...game,
    setup: { ...basics.setup, ...game.setup },
    live: { ...basics.live, ...game.live },
  };
}
