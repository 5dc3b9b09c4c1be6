import { DEFAULT_VOICE, isBuiltInVoice } from '@bingo-hall/shared/voices';
import { batch } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { fetchPatternsAndVoices } from '../api/hall';
import { t } from '../i18n/text';
import { hallKey } from '../session/session';
import { multiplierPattern, patterns, voice } from '../storage/preferences';
import { warn } from '../ui/toasts';
import {
  offeredPatterns,
  patternsAndVoices,
  ownVoice,
  storedPatternsAndVoices,
  type StoredLists,
} from './patterns-and-voices';

const REFRESH_MS = 60_000;

/** Takes the server's lists, and warns if a chosen pattern or voice is gone. */
function adopt(fresh: StoredLists): void {
  const tell = (gone: string, instead: string): void => warn(t().fields.removed(gone, instead));
  const patternsBefore = patternsAndVoices.value.patterns;
  const voiceBefore = ownVoice(voice.value);
  if (JSON.stringify(fresh) !== JSON.stringify(storedPatternsAndVoices.value))
    storedPatternsAndVoices.value = fresh;

  function isStillOffered(name: string): boolean {
    if (offeredPatterns.value.some((each) => each.name === name)) return true;
    if (patternsBefore?.some((each) => each.name === name)) tell(name, t().patterns.any);
    return false;
  }
  if (!patterns.value.every(isStillOffered)) patterns.value = ['any'];
  if (!isStillOffered(multiplierPattern.value)) multiplierPattern.value = 'any';

  if (isBuiltInVoice(voice.value) || ownVoice(voice.value)) return;
  const instead = voiceBefore?.fallback ?? DEFAULT_VOICE;
  voice.value = instead;
  if (voiceBefore) tell(voiceBefore.name, t().voices[instead]);
}

async function refreshFromServer(): Promise<void> {
  const hall = hallKey.peek();
  const lists = await fetchPatternsAndVoices();
  if (hall === hallKey.peek()) batch(() => adopt({ hall, ...lists }));
}

let refreshing: Promise<void> | undefined;

/** While the server cannot be asked, the lists that it last gave stay in use. */
export function refreshPatternsAndVoices(): Promise<void> {
  return (refreshing ??= refreshFromServer()
    .catch(() => undefined)
    .finally(() => (refreshing = undefined)));
}

/** For a screen with pickers: the owner may change the lists at any time, in another window or on a phone. */
export function useFreshPatternsAndVoices(): void {
  useEffect(() => {
    const refresh = (): void => void refreshPatternsAndVoices();
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener('focus', refresh);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', refresh);
    };
  }, []);
}
