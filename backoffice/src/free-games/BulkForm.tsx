import { addDays, addisDay } from '@bingo-hall/shared/calendar';
import { bulkTimes, refuseBulkPlan, type BulkPlan } from '@bingo-hall/shared/free-games';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { DayInput, DayShortcuts, HourSlotsInput, WeekdaysInput } from '../calendar';
import { FieldRow, useFieldRule } from '../forms';
import { useTranslate } from '../i18n';
import { useApi } from '../providers';
import type { ClockProps } from './clock';
import { ScheduleForm } from './ScheduleForm';

interface BulkValues extends BulkPlan {
  readonly selectedDays: number[];
  readonly timeSlots: string[];
}

function planOf(values: BulkValues): BulkValues {
  return values.selectedDays.length > 0
    ? values
    : { ...values, selectedDays: [0, 1, 2, 3, 4, 5, 6] };
}

/** A day is empty while it is being typed. */
const hasDays = ({ startDate, endDate }: BulkPlan): boolean => Boolean(startDate && endDate);

function Preview({ now }: ClockProps): ReactElement {
  const t = useTranslate();
  const plan = planOf(useWatch() as BulkValues);
  const isSound = hasDays(plan) && !refuseBulkPlan(plan, now());
  return (
    <Typography role="status" sx={{ mb: 1.5, minHeight: '1.5em', fontWeight: 600 }}>
      {isSound && t('freeGames.preview', { count: bulkTimes(plan, now()).length })}
    </Typography>
  );
}

export function BulkForm({ now }: ClockProps): ReactElement {
  const t = useTranslate();
  const api = useApi();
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
      schedule={async (values, key) => ({
        added: (await api.scheduleInBulk({ body: planOf(values), key })).length,
        planned: bulkTimes(planOf(values), now()).length,
      })}
    >
      <DayShortcuts now={now} offersWeek valuesFor={(days) => ({ ...days })} />
      <FieldRow>
        <DayInput
          source="startDate"
          label={t('freeGames.firstDay')}
          validate={[required(), rule('startDate')]}
        />
        <DayInput
          source="endDate"
          label={t('freeGames.lastDay')}
          validate={[required(), rule('endDate')]}
        />
      </FieldRow>
      <WeekdaysInput source="selectedDays" validate={rule('selectedDays')} />
      <HourSlotsInput source="timeSlots" isRequired validate={rule('timeSlots')} />
      <Preview now={now} />
    </ScheduleForm>
  );
}
