import { DAY_PERIODS, formatTime, hoursOf, toEthiopianTime } from '@bingo-hall/shared/calendar';
import { Box, FormControl, FormHelperText, FormLabel, styled, ToggleButton } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { InputHelperText, useInput } from 'react-admin';
import { useCatalogue } from '../i18n';
import { Note, Tiles } from '../ui';
import type { CalendarInputProps } from './date-inputs';
import { useCalendar, useTextIn } from './use-calendar';

const SlotButton = styled(ToggleButton)(({ theme: { palette } }) => ({
  flex: 1,
  flexDirection: 'column',
  minWidth: 0,
  minHeight: 40,
  padding: '4px 0',
  lineHeight: 1.25,
  color: palette.text.primary,
  '&&.Mui-selected': { background: palette.primary.main, color: palette.primary.contrastText },
}));

interface Toggle<Value> {
  readonly value: Value;
  /** The accessible name. */
  readonly name: string;
  readonly face: ReactNode;
}

interface TogglesInputProps<Value> extends CalendarInputProps {
  readonly rows: readonly { readonly title?: string; readonly toggles: readonly Toggle<Value>[] }[];
}

/** The form's value is the list of the pressed toggles' values, in rising order. */
function TogglesInput<Value extends string | number>(
  props: TogglesInputProps<Value>,
): ReactElement {
  const { label, helperText, rows, ...input } = props;
  const { id, field, fieldState, isRequired } = useInput(input);
  const pressed = Array.isArray(field.value) ? (field.value as Value[]) : [];
  const firstValue = rows[0]?.toggles[0]?.value;

  function toggle(value: Value): void {
    const next = pressed.includes(value)
      ? pressed.filter((kept) => kept !== value)
      : [...pressed, value];
    field.onChange(next.sort((one, other) => (one < other ? -1 : 1)));
  }

  return (
    <FormControl
      component="fieldset"

      required={isRequired}
      error={fieldState.invalid}
      aria-describedby={id}
    >
      <FormLabel component="legend" sx={{ typography: 'body2', mb: 0.5, p: 0 }}>
        {label}
      </FormLabel>
      <Tiles tileWidth="340px" sx={{ maxWidth: 720, gap: '4px 16px' }}>
        {rows.map(({ title, toggles }, index) => (
          <div key={index}>
            {title && <Note sx={{ fontSize: '0.75rem', my: 0.25 }}>{title}</Note>}
            <Box sx={{ display: 'flex', gap: 0.5 }}>
              {toggles.map(({ value, name, face }) => (
                <SlotButton
                  key={value}
                  // The form moves the focus here when it refuses the field.
                  ref={value === firstValue ? field.ref : undefined}
                  value={value}
                  aria-label={name}
                  selected={pressed.includes(value)}
                  onChange={() => toggle(value)}
                  onBlur={field.onBlur}
                >
                  {face}
                </SlotButton>
              ))}
            </Box>
          </div>
        ))}
      </Tiles>
      <FormHelperText id={id} sx={{ mx: 0 }}>
        {fieldState.error ? <InputHelperText error={fieldState.error.message} /> : helperText}
      </FormHelperText>
    </FormControl>
  );
}

/** The form's value is a list of day indexes, where Sunday is 0. */
export function WeekdaysInput(props: Omit<CalendarInputProps, 'label'>): ReactElement {
  const { weekdays, shortWeekdays, weekdaysLabel, everyDay } = useCatalogue().calendar;
  const toggles = weekdays.map((name, value) => ({ value, name, face: shortWeekdays[value] }));
  return (
    <TogglesInput {...props} label={weekdaysLabel} helperText={everyDay} rows={[{ toggles }]} />
  );
}

/** The form's value is a list of `HH:00` on the 24-hour clock. */
export function HourSlotsInput(props: Omit<CalendarInputProps, 'label'>): ReactElement {
  const text = useCatalogue().calendar;
  const [calendar] = useCalendar();
  const ethiopian = useTextIn('ethiopian');
  const rows = DAY_PERIODS.map((period) => ({
    title: text.periods[period],
    toggles: hoursOf(period).map((hour24) => {
      const time = formatTime(hour24);
      const ethiopianTime = `${toEthiopianTime(time).hour}:00`;
      const isEthiopian = calendar === 'ethiopian';
      const face = [
        isEthiopian ? ethiopianTime : time,
        <small key="other">{isEthiopian ? time : ethiopianTime}</small>,
      ];
      return { value: time, name: `${ethiopian.time(time)} (${time})`, face };
    }),
  }));
  return <TogglesInput {...props} label={text.hoursLabel} rows={rows} />;
}
