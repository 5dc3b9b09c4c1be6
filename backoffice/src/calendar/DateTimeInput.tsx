import { addisDay, addisInstant, addisTime } from '@bingo-hall/shared/calendar';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DayField, type TypedDay } from './DayField';
import { type TimeParts, TimeSelects } from './TimeSelects';
import { useOtherCalendarText } from './use-calendar';
import { type CalendarInputProps, type DraftRules, useDraftInput } from './use-draft-input';

interface DayAndTime extends TimeParts {
  readonly entry: TypedDay;
}

const RULES: DraftRules<DayAndTime> = {
  fromValue(iso) {
    if (iso === null) return { entry: { day: null }, hour: '', minute: '00' };
    const instant = new Date(iso);
    const time = addisTime(instant);
    return { entry: { day: addisDay(instant) }, hour: time.slice(0, 2), minute: time.slice(3) };
  },
  toValue: ({ entry, hour, minute }) =>
    entry.day && hour ? addisInstant(entry.day, `${hour}:${minute}`).toISOString() : null,
  problemOf({ entry, hour }) {
    if (entry.problem) return entry.problem;
    if (entry.day === null) return hour ? 'noDay' : undefined;
    return hour ? undefined : 'noHour';
  },
};

/** The form's value is an ISO instant; it is entered in Addis Ababa's time. */
export function DateTimeInput(props: CalendarInputProps): ReactElement {
  const { draft, change, field, error, isRequired } = useDraftInput(props, RULES);
  const other = useOtherCalendarText();
  const instant = RULES.toValue(draft);
  return (
    <Box
      role="group"
      aria-label={props.label}
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        columnGap: 1,
        width: '100%',
        maxWidth: 720,
        mb: { xs: 2, sm: 0 },
      }}
    >
      <DayField
        label={props.label}
        helperText={props.helperText}
        name={field.name}
        inputRef={field.ref}
        entry={draft.entry}
        onChange={(entry) => change({ ...draft, entry })}
        onBlur={field.onBlur}
        beside={instant === null ? undefined : other.instant(instant)}
        error={error}
        isRequired={isRequired}
        sx={{ flex: '1 1 230px' }}
      />
      <TimeSelects
        hour={draft.hour}
        minute={draft.minute}
        isHourRefused={Boolean(error) && draft.hour === ''}
        onChange={(time) => change({ ...draft, ...time })}
      />
    </Box>
  );
}
