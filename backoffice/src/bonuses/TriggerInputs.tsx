import { refuseBonus } from '@bingo-hall/shared/bonuses';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useText } from '../i18n/use-text';
import { AmountInput } from '../ui/AmountInput';
import { ChoiceInput } from '../ui/ChoiceInput';
import { FieldRow } from '../ui/FieldRow';
import { useFieldRule } from '../ui/use-field-rule';
import { bonusOf, hasTriggerValue, type BonusValues } from './form-values';
import { MinCardsInput, RewardInputs } from './reward-inputs';
import { TEXT } from './text';

/** The trigger, and only the amounts that it uses. */
export function TriggerInputs(): ReactElement {
  const { bonuses: text, minBonus, maxBonus, noLimit } = useText(TEXT);
  const trigger = useWatch<BonusValues, 'triggerType'>({ name: 'triggerType' });
  const rule = useFieldRule<BonusValues>((values) => refuseBonus(bonusOf(values)));
  const amount = (source: keyof BonusValues, label: string): ReactElement => (
    <AmountInput source={source} label={label} isRequired validate={rule(source)} />
  );

  return (
    <>
      <FieldRow>
        <ChoiceInput
          source="triggerType"
          label={text.trigger}
          choices={text.triggers}
          helperText={text.triggerHints[trigger]}
        />
        {hasTriggerValue(trigger) && amount('triggerValue', text.triggerValues[trigger])}
      </FieldRow>
      {trigger === 'bonus-pool' ? (
        <FieldRow>
          {amount('bonusPool', text.pool)}
          {amount('minBonusAmount', minBonus)}
          {amount('maxBonusAmount', maxBonus)}
        </FieldRow>
      ) : (
        <RewardInputs />
      )}
      <FieldRow>
        <MinCardsInput />
        <AmountInput
          source="dailyBonusLimit"
          label={text.dailyLimit}
          helperText={noLimit}
          isWhole
        />
      </FieldRow>
    </>
  );
}
