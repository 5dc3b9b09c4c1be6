import type { Language } from '@bingo-hall/shared/words';
import { signal } from '@preact/signals';
import { inLanguage, language, type Catalogue } from '../languages';

export type GameText = Catalogue['game'];

const LOADERS = import.meta.glob<GameText>('../catalogues/*.ts', {
  query: '?section=game',
  import: 'game',
});

/** Every screen after sign-in waits for it. Only the chosen language is fetched. */
export const gameText = signal<{ readonly language: Language; readonly words: GameText }>();

export async function loadGameText(): Promise<void> {
  const wanted = language.peek();
  const words = await inLanguage(LOADERS, wanted)();
  if (wanted === language.peek() || !gameText.peek()) gameText.value = { language: wanted, words };
}
