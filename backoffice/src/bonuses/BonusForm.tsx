import { offerOf, refuseBonus, refuseSavingBonus } from '@bingo-hall/shared/bonuses';
import { addDays, addisInstant, type DayRange } from '@bingo-hall/shared/calendar';
import { fromBirr } from '@bingo-hall/shared/money';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { DateTimeInput, DayShortcuts, HourSlotsInput, WeekdaysInput } from '../calendar';
import { AmountInput, amountOf, ChoiceInput, FieldRow, SaveDialog, useFieldRule } from '../forms';
import { useCatalogue, useTranslate } from '../i18n';
import { useCanUse } from '../providers';
import {
  bonusOf,
  bonusValues,
  hasTriggerValue,
  MinCardsInput,
  NameInputs,
  RewardInputs,
  SampleGame,
  type BonusValues,
} from '../rewards';
import type { BonusRecord } from './BonusList';
import { WinInputs } from './WinInputs';

/** The field refuses more, but only on saving, and far more cannot be counted in santim. */
const MAX_POOL_BIRR = 1_000_000_000;

/** Just fits the widest field, the hours. */
const DIALOG_WIDTH_PX = 768;

function wholeDays({ startDate, endDate }: DayRange): Record<string, string> {
  return {
    startDateTime: addisInstant(startDate).toISOString(),
    endDateTime: addisInstant(addDays(endDate, 1)).toISOString(),
  };
}

function BonusSample(): ReactElement {
  const values = useWatch() as BonusValues;
  // The dates have no bearing on what a game pays.
  const bonus = bonusOf({ ...values, endDateTime: '' });
  const hasAmount = bonus.triggerType === 'bonus-pool' || amountOf(values.bonusValue) !== null;
  const pool = fromBirr(Math.min(bonus.bonusPool ?? 0, MAX_POOL_BIRR));
  return <SampleGame offer={hasAmount && !refuseBonus(bonus) ? offerOf(bonus, pool) : undefined} />;
}

/** The trigger, and only the amounts that it uses. */
function TriggerInputs(): ReactElement {
  const { bonuses: texts, minBonus, maxBonus, noLimit } = useCatalogue().bonus;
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
          label={texts.trigger}
          choices={texts.triggers}
          helperText={texts.triggerHints[trigger]}
        />
        {hasTriggerValue(trigger) && amount('triggerValue', texts.triggerValues[trigger])}
      </FieldRow>
      {trigger === 'bonus-pool' ? (
        <FieldRow>
          {amount('bonusPool', texts.pool)}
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
          label={texts.dailyLimit}
          helperText={noLimit}
          isWhole
        />
      </FieldRow>
    </>
  );
}

export function BonusForm({ record }: { readonly record?: BonusRecord }): ReactElement {
  const t = useTranslate();
  // A backend that has no rooms knows nothing of how a game is won either.
  const canUse = useCanUse();
  const rule = useFieldRule<BonusValues>((values) =>
    refuseSavingBonus(bonusOf(values), new Date(), record?.endDateTime),
  );
  return (
    <SaveDialog
      resource="bonuses"
      record={record}
      maxWidth={DIALOG_WIDTH_PX}
      defaultValues={bonusValues(record)}
      transform={bonusOf}
    >
      <NameInputs />
      <TriggerInputs />
      {canUse('room') && <WinInputs />}
      <BonusSample />
      <DayShortcuts now={() => new Date()} offersWeek valuesFor={wholeDays} />
      <DateTimeInput source="startDateTime" label={t('common.start')} validate={required()} />
      <DateTimeInput
        source="endDateTime"
        label={t('common.end')}
        validate={[required(), rule('endDateTime')]}
      />
      <WeekdaysInput source="selectedDays" />
      <HourSlotsInput source="selectedTimeSlots" helperText={t('bonus.bonuses.everyHour')} />
    </SaveDialog>
  );
}
