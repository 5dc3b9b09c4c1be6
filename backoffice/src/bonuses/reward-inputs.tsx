import { refuseReward } from '@bingo-hall/shared/bonuses';
import { MAX_DECK_SIZE } from '@bingo-hall/shared/cards';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useText } from '../i18n/use-text';
import { AmountInput } from '../ui/AmountInput';
import { ChoiceInput } from '../ui/ChoiceInput';
import { FieldRow } from '../ui/FieldRow';
import { LineInput } from '../ui/LineInput';
import { useFieldRule } from '../ui/use-field-rule';
import { rewardOf, type RewardValues } from './form-values';
import { TEXT } from './text';

const MAX_BONUS_VALUE = 1_000_000;

export function NameInputs(): ReactElement {
  const text = useText(TEXT);
  return (
    <FieldRow>
      <LineInput source="name" label={text.name} maxLength={100} isRequired autoFocus />
      <LineInput source="description" label={text.description} maxLength={1000} />
    </FieldRow>
  );
}

export function RewardInputs(): ReactElement {
  const text = useText(TEXT);
  const bonusType = useWatch<RewardValues, 'bonusType'>({ name: 'bonusType' });
  const rule = useFieldRule<RewardValues>((values) => refuseReward(rewardOf(values)));
  return (
    <FieldRow>
      <ChoiceInput source="bonusType" label={text.bonusType} choices={text.types} />
      <AmountInput
        source="bonusValue"
        label={text.values[bonusType]}
        isRequired
        max={MAX_BONUS_VALUE}
        validate={rule('bonusValue')}
      />
      <AmountInput source="maxBonusAmount" label={text.maxBonus} helperText={text.noLimit} />
    </FieldRow>
  );
}

export function MinCardsInput(): ReactElement {
  const text = useText(TEXT);
  return (
    <AmountInput
      source="minPlayers"
      label={text.minPlayers}
      isRequired
      isWhole
      max={MAX_DECK_SIZE}
    />
  );
}
