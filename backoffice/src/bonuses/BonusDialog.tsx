import { offerOf, refuseBonus, refuseSavingBonus } from '@bingo-hall/shared/bonuses';
import { addDays, addisInstant, type DayRange } from '@bingo-hall/shared/calendar';
import { fromBirr } from '@bingo-hall/shared/money';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { DateTimeInput } from '../calendar/DateTimeInput';
import { DayShortcuts } from '../calendar/DayShortcuts';
import { HourSlotsInput } from '../calendar/HourSlotsInput';
import { WeekdaysInput } from '../calendar/WeekdaysInput';
import { useText } from '../i18n/use-text';
import { amountOf } from '../ui/AmountInput';
import { useFieldRule } from '../ui/use-field-rule';
import { bonusOf, bonusValues, type BonusValues } from './form-values';
import type { BonusRecord } from './records';
import { NameInputs } from './reward-inputs';
import { SampleGame } from './SampleGame';
import { SaveDialog, type EditorProps } from './SaveDialog';
import { TEXT } from './text';
import { TriggerInputs } from './TriggerInputs';

/** The field refuses more, but only on saving, and far more cannot be counted in santim. */
const MAX_POOL_BIRR = 1_000_000_000;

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

export function BonusDialog({ record, onClose }: EditorProps<BonusRecord>): ReactElement {
  const text = useText(TEXT).bonuses;
  const rule = useFieldRule<BonusValues>((values) =>
    refuseSavingBonus(bonusOf(values), new Date(), record?.endDateTime),
  );

  return (
    <SaveDialog
      kind="bonuses"
      record={record}
      defaultValues={bonusValues(record)}
      bodyOf={bonusOf}
      onClose={onClose}
    >
      <NameInputs />
      <TriggerInputs />
      <BonusSample />
      <DayShortcuts now={() => new Date()} offersWeek valuesFor={wholeDays} />
      <DateTimeInput source="startDateTime" label={text.start} validate={required()} />
      <DateTimeInput
        source="endDateTime"
        label={text.end}
        validate={[required(), rule('endDateTime')]}
      />
      <WeekdaysInput source="selectedDays" label={text.weekdays} helperText={text.everyDay} />
      <HourSlotsInput source="selectedTimeSlots" label={text.hours} helperText={text.everyHour} />
    </SaveDialog>
  );
}
