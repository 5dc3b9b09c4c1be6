import { refuseReward } from '@bingo-hall/shared/bonuses';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useText } from '../i18n/use-text';
import { AmountInput, amountOf } from '../ui/AmountInput';
import { ChoiceInput } from '../ui/ChoiceInput';
import { FieldRow } from '../ui/FieldRow';
import { presetOf, presetValues, rewardOf, type PresetValues } from './form-values';
import type { PresetRecord } from './records';
import { MinCardsInput, NameInputs, RewardInputs } from './reward-inputs';
import { SampleGame } from './SampleGame';
import { SaveDialog, type EditorProps } from './SaveDialog';
import { TEXT } from './text';

function PresetSample(): ReactElement {
  const values = useWatch() as PresetValues;
  const reward = rewardOf(values);
  const isSound = amountOf(values.bonusValue) !== null && !refuseReward(reward);
  return <SampleGame offer={isSound ? reward : undefined} />;
}

export function PresetInputs(): ReactElement {
  const text = useText(TEXT).presets;
  return (
    <>
      <NameInputs />
      <RewardInputs />
      <FieldRow>
        <MinCardsInput />
        <ChoiceInput
          source="presetCategory"
          label={text.category}
          choices={text.categories}
          helperText={text.categoryHint}
        />
        <AmountInput
          source="presetPriority"
          label={text.priority}
          helperText={text.priorityHint}
          isWhole
        />
      </FieldRow>
      <PresetSample />
    </>
  );
}

export function PresetDialog({ record, onClose }: EditorProps<PresetRecord>): ReactElement {
  return (
    <SaveDialog
      kind="presets"
      record={record}
      defaultValues={presetValues(record)}
      bodyOf={presetOf}
      onClose={onClose}
    >
      <PresetInputs />
    </SaveDialog>
  );
}
