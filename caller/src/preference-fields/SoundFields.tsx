import { isBuiltInVoice, VOICES } from '@bingo-hall/shared/voices';
import type { JSX } from 'preact';
import { callSpeedsMs } from '../hall/menu';
import { patternsAndVoices, ownVoice } from '../hall/patterns-and-voices';
import { useFreshPatternsAndVoices } from '../hall/refresh-patterns-and-voices';
import { t } from '../i18n/text';
import {
  callSpeedMs,
  callsTwice,
  chooseVoice,
  repeatsOnResume,
  speaksAnnouncements,
  voice,
} from '../storage/preferences';
import { Checkbox } from '../ui/Checkbox';
import { ButtonRow, Dropdown, type ChoiceProps } from '../ui/Choice';

function voiceChoice(): ChoiceProps<string> {
  return {
    class: 'voice',
    label: t().fields.voice,
    placeholder: t().fields.noneSelected,
    options: [...VOICES, ...patternsAndVoices.value.voices.map(({ id }) => id)],
    value: voice.value,
    textOf: (option) =>
      isBuiltInVoice(option) ? t().voices[option] : (ownVoice(option)?.name ?? ''),
    onChange: chooseVoice,
  };
}

function speedChoice(): ChoiceProps<number> {
  return {
    class: 'speed',
    label: t().fields.speed,
    options: callSpeedsMs(),
    value: callSpeedMs.value,
    textOf: (ms) => t().fields.seconds(ms / 1000),
    onChange: (ms) => (callSpeedMs.value = ms),
  };
}

export const VoiceDropdown = (): JSX.Element => <Dropdown {...voiceChoice()} />;
export const SpeedDropdown = (): JSX.Element => <Dropdown {...speedChoice()} />;
export const SpeedButtons = (): JSX.Element => <ButtonRow {...speedChoice()} />;

/** There is room for the built-in voices as buttons, but not for a hall's own beside them. */
export function VoiceButtons(): JSX.Element {
  const choice = voiceChoice();
  return choice.options.length > VOICES.length ? (
    <Dropdown {...choice} />
  ) : (
    <ButtonRow {...choice} />
  );
}

const OPTIONS = { speaksAnnouncements, callsTwice, repeatsOnResume };

export function SoundFields(): JSX.Element {
  useFreshPatternsAndVoices();
  return (
    <>
      <VoiceDropdown />
      <SpeedDropdown />
      <div>
        {Object.entries(OPTIONS).map(([name, option]) => (
          <Checkbox
            key={name}
            label={t().fields[name as keyof typeof OPTIONS]}
            checked={option.value}
            onChange={(checked) => (option.value = checked)}
          />
        ))}
      </div>
    </>
  );
}
