import { refuseTime } from '@bingo-hall/shared/free-games';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { DateTimeInput } from '../calendar/DateTimeInput';
import { useFieldRule } from '../ui/use-field-rule';
import type { ClockProps } from './clock';

export interface GameTime {
  readonly scheduledDateTime: string;
}

export function FutureTimeInput({
  label,
  now,
}: ClockProps & { readonly label: string }): ReactElement {
  const rule = useFieldRule<GameTime>(({ scheduledDateTime }) =>
    refuseTime(scheduledDateTime, now()),
  );
  return (
    <DateTimeInput
      source="scheduledDateTime"
      label={label}
      validate={[required(), rule('scheduledDateTime')]}
    />
  );
}
