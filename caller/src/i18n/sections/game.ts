import type { Catalogue } from '../languages';
import { loadWords, need, section } from '../loading';
import { basics } from './basics';

export type GameText = Catalogue['basics'] & Catalogue['game'];

export const game = section(
  import.meta.glob<Catalogue['game']>('../catalogues/*.ts', {
    query: '?section=game',
    import: 'game',
  }),
);

/** Every screen after sign-in needs these, so they are fetched beside its code and not after it. */
export function loadGameText(): Promise<void> {
  need(basics);
  need(game);
  return loadWords();
}
