import { addDays, type Day } from '@bingo-hall/shared/calendar';
import {
  GAP_CHOICES_MINUTES,
  MAX_RANDOM_GAMES,
  refuseRandomPlan,
  type RandomPlan,
} from '@bingo-hall/shared/free-games';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { DateTimeInput, DayShortcuts } from '../calendar';
import { AmountInput, amountOf, ChoiceInput, FieldRow, useFieldRule } from '../forms';
import { useTranslate } from '../i18n';
import { useApi } from '../providers';
import { comingHour, movedTo, type ClockProps } from './clock';
import { ScheduleForm } from './ScheduleForm';

type RandomValues = Record<keyof RandomPlan, string>;

function planOf(values: RandomValues): RandomPlan {
  return {
    ...values,
    numberOfGames: amountOf(values.numberOfGames) ?? 1,
    minGapMinutes: Number(values.minGapMinutes),
  };
}

/** The same hours from another day. They may run past midnight. */
function hoursOn(day: Day, values: RandomValues, now: Date): Record<string, string> {
  const startDateTime = movedTo(day, values.startDateTime || comingHour(now));
  const end = movedTo(day, values.endDateTime || comingHour(now, 4));
  return { startDateTime, endDateTime: end > startDateTime ? end : movedTo(addDays(day, 1), end) };
}

export function RandomForm({ now }: ClockProps): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const rule = useFieldRule<RandomValues>((values) => refuseRandomPlan(planOf(values), now()));
  const gaps = Object.fromEntries(
    GAP_CHOICES_MINUTES.map((minutes) => [minutes, t('freeGames.minutes', { minutes })]),
  );
  return (
    <ScheduleForm<RandomValues>
      defaultValues={{
        startDateTime: comingHour(now()),
        endDateTime: comingHour(now(), 4),
        numberOfGames: '1',
        minGapMinutes: '30',
      }}
      emptied={{ numberOfGames: '' }}
      schedule={async (values, key) => ({
        added: (await api.scheduleAtRandom({ body: planOf(values), key })).length,
        planned: planOf(values).numberOfGames,
      })}
    >
      <DayShortcuts<RandomValues>
        now={now}
        valuesFor={({ startDate }, values) => hoursOn(startDate, values, now())}
      />
      <DateTimeInput
        source="startDateTime"
        label={t('common.start')}
        validate={[required(), rule('startDateTime')]}
      />
      <DateTimeInput
        source="endDateTime"
        label={t('common.end')}
        validate={[required(), rule('endDateTime')]}
      />
      <FieldRow>
        <AmountInput
          source="numberOfGames"
          label="freeGames.numberOfGames"
          helperText={t('freeGames.oneTo', { max: MAX_RANDOM_GAMES })}
          isRequired
          isWhole
          min={1}
          max={MAX_RANDOM_GAMES}
        />
        <ChoiceInput
          source="minGapMinutes"
          label="freeGames.gap"
          choices={gaps}
          validate={rule('minGapMinutes')}
        />
      </FieldRow>
    </ScheduleForm>
  );
}
