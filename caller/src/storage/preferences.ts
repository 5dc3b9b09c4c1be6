import { MAX_CALL_SPEED_MS, MIN_CALL_SPEED_MS } from '@bingo-hall/shared/menu';
import { DEFAULT_VOICE, isBuiltInVoice } from '@bingo-hall/shared/voices';
import { batch } from '@preact/signals';
import { listOf, oneOf, plainText, stored, type Codec } from './stored';

const yesOrNo = oneOf([true, false]);
const between = (min: number, max: number): Codec<number> => ({
  read: (text) =>
    text.trim() && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  write: String,
});
const speed = between(MIN_CALL_SPEED_MS, MAX_CALL_SPEED_MS);

const builtInOrId: Codec<string> = {
  read: (text) => (isBuiltInVoice(text) || /^[\da-f-]{36}$/.test(text) ? text : undefined),
  write: String,
};
const patternNames = listOf((name): name is string => typeof name === 'string', 1);

function defaultSpeedMs(of: string): number {
  return of === 'oromo' || of === 'male1' || of === 'tig' ? 3000 : 5000;
}

/** A built-in voice, or the id of one of the hall's. */
export const voice = stored('audioLanguage', builtInOrId, DEFAULT_VOICE);
export const callSpeedMs = stored('callSpeed', speed, defaultSpeedMs(voice.value));
export const volume = stored('volume', between(0, 1), 0.8);
export const speaksAnnouncements = stored<boolean>('speaksAnnouncements', yesOrNo, true);
export const callsTwice = stored<boolean>('callsTwice', yesOrNo, false);
export const repeatsOnResume = stored<boolean>('repeatsOnResume', yesOrNo, false);
export const patterns = stored('winningPattern', patternNames, ['any']);
export const multiplierPattern = stored('multiplierPattern', plainText, 'any');

export function chooseVoice(chosen: string): void {
  batch(() => {
    voice.value = chosen;
    callSpeedMs.value = defaultSpeedMs(chosen);
  });
}

/** `any` stands alone, and comes back when the last other pattern is switched off. */
export function togglePattern(name: string): void {
  const specific = patterns.value.filter((chosen) => chosen !== 'any');
  const toggled = specific.includes(name)
    ? specific.filter((chosen) => chosen !== name)
    : [...specific, name];
  patterns.value = name === 'any' || toggled.length === 0 ? ['any'] : toggled;
}
