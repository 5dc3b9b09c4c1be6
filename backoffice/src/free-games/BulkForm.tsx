import { addDays, addisDay } from '@bingo-hall/shared/calendar';
import { bulkTimes, refuseBulkPlan, type BulkPlan } from '@bingo-hall/shared/free-games';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { DayInput } from '../calendar/DayInput';
import { DayShortcuts } from '../calendar/DayShortcuts';
import { HourSlotsInput } from '../calendar/HourSlotsInput';
import { WeekdaysInput } from '../calendar/WeekdaysInput';
import { useText } from '../i18n/use-text';
import { useApiAction } from '../providers/use-api';
import { FieldRow } from '../ui/FieldRow';
import { useFieldRule } from '../ui/use-field-rule';
import type { ClockProps } from './clock';
import { ScheduleForm } from './ScheduleForm';
import { TEXT } from './text';

interface BulkValues extends BulkPlan {
  readonly selectedDays: number[];
  readonly timeSlots: string[];
}

const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];

function planOf(values: BulkValues): BulkValues {
  return values.selectedDays.length > 0 ? values : { ...values, selectedDays: EVERY_DAY };
}

/** A day is empty while it is being typed. */
const hasDays = ({ startDate, endDate }: BulkPlan): boolean => Boolean(startDate && endDate);

function Preview({ now }: ClockProps): ReactElement {
  const text = useText(TEXT);
  const plan = planOf(useWatch() as BulkValues);
  const isSound = hasDays(plan) && !refuseBulkPlan(plan, now());
  return (
    <Typography role="status" sx={{ mb: 1.5, minHeight: '1.5em', fontWeight: 600 }}>
      {isSound && text.preview(bulkTimes(plan, now()).length)}
    </Typography>
  );
}

export function BulkForm({ now }: ClockProps): ReactElement {
  const text = useText(TEXT);
  const scheduleInBulk = useApiAction('scheduleInBulk');
  const rule = useFieldRule<BulkValues>((plan) =>
    hasDays(plan) ? refuseBulkPlan(planOf(plan), now()) : undefined,
  );
  const today = addisDay(now());

  return (
    <ScheduleForm<BulkValues>
      defaultValues={{
        startDate: today,
        endDate: addDays(today, 6),
        selectedDays: [],
        timeSlots: [],
      }}
      emptied={{ timeSlots: [] }}
      schedule={async (values, idempotencyKey) => ({
        added: (await scheduleInBulk({ body: planOf(values), idempotencyKey })).length,
        planned: bulkTimes(planOf(values), now()).length,
      })}
    >
      <DayShortcuts now={now} offersWeek valuesFor={(days) => ({ ...days })} />
      <FieldRow>
        <DayInput
          source="startDate"
          label={text.firstDay}
          validate={[required(), rule('startDate')]}
        />
        <DayInput source="endDate" label={text.lastDay} validate={[required(), rule('endDate')]} />
      </FieldRow>
      <WeekdaysInput
        source="selectedDays"
        label={text.weekdays}
        helperText={text.everyDay}
        validate={rule('selectedDays')}
      />
      <HourSlotsInput
        source="timeSlots"
        label={text.hours}
        isRequired
        validate={rule('timeSlots')}
      />
      <Preview now={now} />
    </ScheduleForm>
  );
}
