import { GALLERY_GROUPS, GALLERY_NAMES, isGalleryId, type Shape } from '@bingo-hall/shared/gallery';
import { LINE_PATTERNS, PATTERN_NAMES, patternNamed } from '@bingo-hall/shared/patterns';
import type { Catalogue } from '../i18n';

export type GroupName = 'builtIn' | keyof typeof GALLERY_GROUPS;

export interface Entry {
  readonly id: string;
  readonly group: GroupName;
  readonly shape: Shape;
}

const BUILT_IN = new Set(['any' as const, ...LINE_PATTERNS, ...PATTERN_NAMES]);

export const GROUP_NAMES = ['builtIn', ...Object.keys(GALLERY_GROUPS)] as GroupName[];

export const ENTRIES: readonly Entry[] = [
  ...[...BUILT_IN].map((id): Entry => ({ id, group: 'builtIn', shape: patternNamed(id) })),
  ...Object.entries(GALLERY_GROUPS).flatMap(([group, shapes]) =>
    Object.entries(shapes).map(([id, shape]) => ({ id, group: group as GroupName, shape })),
  ),
];

export function nameOf(
  id: string,
  language: keyof typeof GALLERY_NAMES,
  { words }: Catalogue,
): string {
  if (isGalleryId(id)) return GALLERY_NAMES[language][id];
  return (words.patterns as Record<string, string>)[id] ?? id;
}

/** Every word that was typed must be in one of the pattern's names, in any language. */
export function matches(sought: string, id: string, shownName: string): boolean {
  const others = isGalleryId(id) ? Object.values(GALLERY_NAMES).map((names) => names[id]) : [];
  const words = [shownName, ...others].join(' ').toLowerCase();
  return (
    sought
      .toLowerCase()
      .split(/\s+/)
      // One letter is sought as a word, so that `letter e` does not find every letter.
      .every((word) => (/^[a-z]$/.test(word) ? words.split(/[ ,]/) : words).includes(word))
  );
}
