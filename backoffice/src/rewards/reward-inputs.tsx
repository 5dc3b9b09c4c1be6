import { refuseReward } from '@bingo-hall/shared/bonuses';
import { MAX_DECK_SIZE } from '@bingo-hall/shared/cards';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { AmountInput, ChoiceInput, FieldRow, LineInput, useFieldRule } from '../forms';
import { useCatalogue } from '../i18n';
import { rewardOf, type RewardValues } from './form-values';

const MAX_BONUS_VALUE = 1_000_000;

export function NameInputs(): ReactElement {
  return (
    <FieldRow>
      <LineInput source="name" label="common.name" maxLength={100} isRequired autoFocus />
      <LineInput source="description" label="bonus.description" maxLength={1000} />
    </FieldRow>
  );
}

export function RewardInputs(): ReactElement {
  const texts = useCatalogue().bonus;
  const bonusType = useWatch<RewardValues, 'bonusType'>({ name: 'bonusType' });
  const rule = useFieldRule<RewardValues>((values) => refuseReward(rewardOf(values)));
  return (
    <FieldRow>
      <ChoiceInput source="bonusType" label={texts.bonusType} choices={texts.types} />
      <AmountInput
        source="bonusValue"
        label={texts.values[bonusType]}
        isRequired
        max={MAX_BONUS_VALUE}
        validate={rule('bonusValue')}
      />
      <AmountInput source="maxBonusAmount" label={texts.maxBonus} helperText={texts.noLimit} />
    </FieldRow>
  );
}

export function MinCardsInput(): ReactElement {
  return (
    <AmountInput
      source="minPlayers"
      label="bonus.minPlayers"
      isRequired
      isWhole
      max={MAX_DECK_SIZE}
    />
  );
}
