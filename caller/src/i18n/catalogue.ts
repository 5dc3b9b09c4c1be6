import type { Language } from '@bingo-hall/shared/words';
import { signal } from '@preact/signals';
import type { Catalogue } from './english';
import { language } from './sign-in/text';

const LOADERS: Record<Language, () => Promise<Catalogue>> = {
  en: async () => (await import('./english')).english,
  am: async () => (await import('./amharic')).amharic,
};

/** Every screen after sign-in waits for it. Only the chosen language is fetched. */
export const catalogue = signal<Catalogue>();

export async function loadCatalogue(): Promise<void> {
  const wanted = language.peek();
  const loaded = await LOADERS[wanted]();
  if (wanted === language.peek() || !catalogue.peek()) catalogue.value = loaded;
}
