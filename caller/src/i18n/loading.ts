// Words are fetched by section, and only in the chosen language. A module that imports a section
// makes it needed, and whatever loads that module does so through `withWords`.
import type { ScreenLanguage } from '@bingo-hall/shared/words';
import { batch, signal, type Signal } from '@preact/signals';
import { inLanguage, language } from './languages';

export interface Section<Words> {
  /** What `import.meta.glob` found in `catalogues`. */
  readonly loaders: Record<string, () => Promise<Words>>;
  readonly words: Signal<Words | undefined>;
}

const needed = new Set<Section<unknown>>();

/** The language of the words that are on the screen. */
export const shownLanguage = signal<ScreenLanguage>('en');

export function section<Words>(loaders: Section<Words>['loaders']): Section<Words> {
  return { loaders, words: signal<Words>() };
}

/** Gives a function that reads the section. A component that calls it follows every change. */
export function need<Words>(wanted: Section<Words>): () => Words {
  needed.add(wanted);
  return () => {
    const words = wanted.words.value;
    if (!words) throw new Error('A screen was shown before its words had loaded');
    return words;
  };
}

/** All sections change at once, so that no screen is in two languages. */
export async function showLanguage(code = language.peek()): Promise<void> {
  const chosen = language.peek();
  const sections = [...needed];
  const loaded = await Promise.all(sections.map(({ loaders }) => inLanguage(loaders, code)()));
  const isOvertaken = language.peek() !== chosen;
  if (isOvertaken) return showLanguage();
  // A section that came meanwhile may hold the last language.
  if (needed.size > sections.length && code !== shownLanguage.peek()) return showLanguage(code);
  batch(() => {
    sections.forEach(({ words }, place) => (words.value = loaded[place]));
    shownLanguage.value = code;
  });
}

/** Words that cannot be fetched must not stop a hall. The choice stays, and is tried again next time. */
export function loadWords(): Promise<void> {
  return showLanguage().catch(() => showLanguage(shownLanguage.peek()));
}

/** Waits for some code, and then for the sections that it has imported. */
export async function withWords<Module>(code: Promise<Module>): Promise<Module> {
  const loaded = await code;
  if ([...needed].some(({ words }) => !words.peek())) await loadWords();
  return loaded;
}
