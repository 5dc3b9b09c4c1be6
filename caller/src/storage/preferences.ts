import { isPatternName, type PatternName } from '@bingo-hall/shared/patterns';
import { batch } from '@preact/signals';
import { VOICES, type Voice } from '../audio/clip-names';
import { listOf, oneOf, stored, type Codec } from './stored';

export const CALL_SPEEDS_MS = [3000, 5000, 6000, 7000, 10_000, 15_000];

const yesOrNo = oneOf([true, false]);
const fraction: Codec<number> = {
  read: (text) =>
    text.trim() && Number(text) >= 0 && Number(text) <= 1 ? Number(text) : undefined,
  write: String,
};

function defaultSpeedMs(of: Voice): number {
  return of === 'oromo' || of === 'male1' || of === 'tig' ? 3000 : 5000;
}

export const voice = stored<Voice>('audioLanguage', oneOf(VOICES), 'female');
export const callSpeedMs = stored('callSpeed', oneOf(CALL_SPEEDS_MS), defaultSpeedMs(voice.value));
export const volume = stored('volume', fraction, 0.8);
export const speaksAnnouncements = stored<boolean>('speaksAnnouncements', yesOrNo, true);
export const callsTwice = stored<boolean>('callsTwice', yesOrNo, false);
export const repeatsOnResume = stored<boolean>('repeatsOnResume', yesOrNo, false);
export const patterns = stored<readonly PatternName[]>('winningPattern', listOf(isPatternName, 1), [
  'any',
]);

export function chooseVoice(chosen: Voice): void {
  batch(() => {
    voice.value = chosen;
    callSpeedMs.value = defaultSpeedMs(chosen);
  });
}

/** `any` stands alone, and comes back when the last other pattern is switched off. */
export function togglePattern(name: PatternName): void {
  const specific: PatternName[] = patterns.value.filter((chosen) => chosen !== 'any');
  const toggled = specific.includes(name)
    ? specific.filter((chosen) => chosen !== name)
    : [...specific, name];
  patterns.value = name === 'any' || toggled.length === 0 ? ['any'] : toggled;
}
