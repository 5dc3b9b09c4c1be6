import { refuseReward } from '@bingo-hall/shared/bonuses';
import type { PresetOnWire } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import type { Located } from '../api';
import { AmountInput, amountOf, ChoiceInput, FieldRow, SaveDialog } from '../forms';
import { useCatalogue } from '../i18n';
import type { Column } from '../lists';
import {
  MinCardsInput,
  NameInputs,
  presetOf,
  presetValues,
  REWARD_COLUMNS,
  RewardInputs,
  rewardOf,
  SampleGame,
  type PresetValues,
} from '../rewards';

export type PresetRecord = Located<PresetOnWire>;

export const PRESET_COLUMNS: Column<PresetRecord>[] = [
  ...REWARD_COLUMNS,
  { label: 'bonus.presets.priority', type: 'number', value: 'presetPriority' },
  {
    label: 'bonus.presets.category',
    value: ({ presetCategory }, t) => t(`bonus.presets.categories.${presetCategory}`),
  },
];

export function PresetInputs(): ReactElement {
  const texts = useCatalogue().bonus.presets;
  const values = useWatch() as PresetValues;
  const reward = rewardOf(values);
  const isSound = amountOf(values.bonusValue) !== null && !refuseReward(reward);
  return (
    <>
      <NameInputs />
      <RewardInputs />
      <FieldRow>
        <MinCardsInput />
        <ChoiceInput
          source="presetCategory"
          label={texts.category}
          choices={texts.categories}
          helperText={texts.categoryHint}
        />
        <AmountInput
          source="presetPriority"
          label={texts.priority}
          helperText={texts.priorityHint}
          isWhole
        />
      </FieldRow>
      <SampleGame offer={isSound ? reward : undefined} />
    </>
  );
}

export function PresetForm({ record }: { readonly record?: PresetRecord }): ReactElement {
  return (
    <SaveDialog
      resource="presets"
      record={record}
      maxWidth="sm"
      defaultValues={presetValues(record)}
      transform={presetOf}
    >
      <PresetInputs />
    </SaveDialog>
  );
}
