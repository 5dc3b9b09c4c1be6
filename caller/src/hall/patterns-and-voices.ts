import {
  LINE_PATTERNS,
  PATTERN_NAMES,
  patternNamed,
  type Pattern,
} from '@bingo-hall/shared/patterns';
import { computed } from '@preact/signals';
import type { OwnVoice, PatternsAndVoices } from '../api/hall';
import { hallKey } from '../session/session';
import { json, stored } from '../storage/stored';
import { menu } from './menu';

/** The hall's own patterns and voices, as the server last listed them. */
export interface StoredLists extends PatternsAndVoices {
  readonly hall: string;
}

function isStoredLists(value: unknown): value is StoredLists {
  // Whatever is too broken for these tests throws, and is then read as nothing.
  const { patterns, voices } = value as PatternsAndVoices;
  return (
    (patterns ?? []).every(({ boards, needed }) => needed >= 1 && needed <= boards.length) &&
    voices.every(({ clips }) => Array.isArray(clips))
  );
}

export const storedPatternsAndVoices = stored('ownPlay', json(isStoredLists));

export const patternsAndVoices = computed(() =>
  storedPatternsAndVoices.value?.hall === hallKey.value
    ? { ...storedPatternsAndVoices.value, isKnown: true }
    : { patterns: [], voices: [], isKnown: false },
);

export function ownVoice(id: string): OwnVoice | undefined {
  return patternsAndVoices.value.voices.find((voice) => voice.id === id);
}

/** Every pattern that this hall can play: the everyday ones first, and its own last. */
export const offeredPatterns = computed((): Pattern[] => {
  const { patterns: own } = patternsAndVoices.value;
  const others = PATTERN_NAMES.filter((name) => name !== 'any' && !LINE_PATTERNS.includes(name));
  const builtIn = ['any' as const, ...(own ? LINE_PATTERNS : []), ...others];
  return [...builtIn.map(patternNamed), ...(own ?? [])];
});

/** For a picker: the owner's favourites first, and none that is hidden unless it is `chosen` already. */
export function patternsToPick(chosen: readonly string[]): Pattern[] {
  const { hiddenPatterns, favouritePatterns } = menu.value;
  const rankOf = ({ name, galleryId = name }: Pattern & { galleryId?: string }): number =>
    favouritePatterns?.includes(galleryId) ? 0 : 1;
  return offeredPatterns.value
    .filter(({ name }) => chosen.includes(name) || !hiddenPatterns?.includes(name))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** `any` stands in for a choice that cannot be played whole. */
export function patternsNamed(names: readonly string[]): Pattern[] {
  const found = names.flatMap((name) => offeredPatterns.value.filter((each) => each.name === name));
  return found.length === names.length ? found : [patternNamed('any')];
}
