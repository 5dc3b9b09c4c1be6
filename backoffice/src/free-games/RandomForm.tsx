import { addDays, type Day } from '@bingo-hall/shared/calendar';
import {
  GAP_CHOICES_MINUTES,
  MAX_RANDOM_GAMES,
  refuseRandomPlan,
  type RandomPlan,
} from '@bingo-hall/shared/free-games';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { DateTimeInput } from '../calendar/DateTimeInput';
import { DayShortcuts } from '../calendar/DayShortcuts';
import { useText } from '../i18n/use-text';
import { useApiAction } from '../providers/use-api';
import { AmountInput, amountOf } from '../ui/AmountInput';
import { ChoiceInput } from '../ui/ChoiceInput';
import { FieldRow } from '../ui/FieldRow';
import { useFieldRule } from '../ui/use-field-rule';
import { comingHour, movedTo, type ClockProps } from './clock';
import { ScheduleForm } from './ScheduleForm';
import { TEXT } from './text';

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
  const text = useText(TEXT);
  const scheduleAtRandom = useApiAction('scheduleAtRandom');
  const rule = useFieldRule<RandomValues>((values) => refuseRandomPlan(planOf(values), now()));
  const gaps = Object.fromEntries(GAP_CHOICES_MINUTES.map((gap) => [gap, text.minutes(gap)]));

  return (
    <ScheduleForm<RandomValues>
      defaultValues={{
        startDateTime: comingHour(now()),
        endDateTime: comingHour(now(), 4),
        numberOfGames: '1',
        minGapMinutes: '30',
      }}
      emptied={{ numberOfGames: '' }}
      schedule={async (values, idempotencyKey) => ({
        added: (await scheduleAtRandom({ body: planOf(values), idempotencyKey })).length,
        planned: planOf(values).numberOfGames,
      })}
    >
      <DayShortcuts<RandomValues>
        now={now}
        valuesFor={({ startDate }, values) => hoursOn(startDate, values, now())}
      />
      <DateTimeInput
        source="startDateTime"
        label={text.start}
        validate={[required(), rule('startDateTime')]}
      />
      <DateTimeInput
        source="endDateTime"
        label={text.end}
        validate={[required(), rule('endDateTime')]}
      />
      <FieldRow>
        <AmountInput
          source="numberOfGames"
          label={text.numberOfGames}
          helperText={text.oneTo(MAX_RANDOM_GAMES)}
          isRequired
          isWhole
          min={1}
          max={MAX_RANDOM_GAMES}
        />
        <ChoiceInput
          source="minGapMinutes"
          label={text.gap}
          choices={gaps}
          validate={rule('minGapMinutes')}
        />
      </FieldRow>
    </ScheduleForm>
  );
}
