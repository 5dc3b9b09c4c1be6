import { formatDateParts, hasEthiopianDate } from '@bingo-hall/shared/calendar';
import { InputAdornment, TextField, type SxProps } from '@mui/material';
import { useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { useCatalogue } from '../i18n';
import { CALENDARS, otherCalendar, type Calendar } from './calendars';
import { CalendarSwitch } from './CalendarSwitch';
import { DayGridButton } from './DayGridButton';
import { readDay, type DayEntry } from './read-day';
import { useCalendar, useOtherCalendarText } from './use-calendar';

export interface TypedDay extends DayEntry {
  readonly typed?: { readonly text: string; readonly calendar: Calendar };
}

export interface DayFieldProps {
  readonly label: string;
  readonly entry: TypedDay;
  readonly onChange: (entry: TypedDay) => void;
  readonly onBlur?: () => void;
  /** A refusal from outside. The entry's own problem comes first. */
  readonly error?: ReactNode;
  /** Stands in for the day in the other calendar. */
  readonly beside?: string;
  readonly helperText?: ReactNode;
  readonly name?: string;
  readonly inputRef?: Ref<HTMLInputElement>;
  readonly isRequired?: boolean;
  readonly hasSwitch?: boolean;
  readonly sx?: SxProps;
}

function shownText({ day, typed }: TypedDay, calendar: Calendar, isTyping: boolean): string {
  if (day === null) return typed?.text ?? '';
  if (isTyping && typed?.calendar === calendar) return typed.text;
  return hasEthiopianDate(day) ? formatDateParts(CALENDARS[calendar].partsOf(day)) : day;
}

/**
 * Plain text, because MUI's segmented field changes what it cannot accept: typing day 31 of an
 * Ethiopian month gives day 1, and pasting a day that does not exist empties it.
 */
export function DayField(props: DayFieldProps): ReactElement {
  const { label, entry, onChange, isRequired, hasSwitch = true } = props;
  const text = useCatalogue().calendar;
  const [calendar] = useCalendar();
  const other = useOtherCalendarText();
  const [isTyping, setTyping] = useState(false);

  const isUnfinished = isTyping && entry.problem === 'incomplete' && !props.error;
  const error = entry.problem && !isUnfinished ? text.problems[entry.problem] : props.error;
  const otherEra = text.eras[otherCalendar(calendar)];
  const beside = entry.day && (props.beside ?? `${other.day(entry.day)} ${otherEra}`);

  return (
    <TextField
      label={label}
      name={props.name}
      inputRef={props.inputRef}
      autoComplete="off"
      placeholder={text.dayPlaceholder}
      value={shownText(entry, calendar, isTyping)}
      onChange={({ target }) => {
        setTyping(true);
        onChange({ ...readDay(target.value, calendar), typed: { text: target.value, calendar } });
      }}
      onBlur={() => {
        setTyping(false);
        props.onBlur?.();
      }}
      error={Boolean(error)}
      helperText={
        <>
          <span>{beside}</span>
          <span role={error ? 'alert' : undefined}>{error ?? props.helperText}</span>
        </>
      }
      sx={props.sx}
      slotProps={{
        inputLabel: { shrink: true, required: isRequired },
        htmlInput: { inputMode: 'numeric', 'aria-required': isRequired },
        formHelperText: { sx: { display: 'grid', minHeight: '1.66em', mr: 0 } },
        input: {
          endAdornment: (
            <InputAdornment position="end" sx={{ ml: 0 }}>
              {hasSwitch && <CalendarSwitch />}
              <DayGridButton label={label} day={entry.day} onPick={(day) => onChange({ day })} />
            </InputAdornment>
          ),
        },
      }}
    />
  );
}
