import { DAY_PERIODS, formatTime, hoursOf } from '@bingo-hall/shared/calendar';
import { Box, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { NATIVE_SELECT } from '../forms';
import { useCatalogue } from '../i18n';
import { useCalendar, useCalendarText } from './use-calendar';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const MINUTE_STEPS = Array.from({ length: 12 }, (_, step) => String(step * 5).padStart(2, '0'));

/** Two digits each, on the 24-hour clock. The hour is empty until it is chosen. */
export interface TimeParts {
  readonly hour: string;
  readonly minute: string;
}

interface TimeSelectsProps extends TimeParts {
  readonly onChange: (time: TimeParts) => void;
  readonly isHourRefused: boolean;
}

export function TimeSelects(props: TimeSelectsProps): ReactElement {
  const { hour, minute, onChange, isHourRefused } = props;
  const text = useCatalogue().calendar;
  const [calendar] = useCalendar();
  const format = useCalendarText();
  // A minute between the steps stays on offer after another is tried.
  const [minutes, setMinutes] = useState(MINUTE_STEPS);
  if (!minutes.includes(minute)) setMinutes([...MINUTE_STEPS, minute].sort());

  function hourOption(hour24: number): ReactElement {
    const time = formatTime(hour24);
    return (
      <option key={time} value={time.slice(0, 2)}>
        {format.time(time)}
      </option>
    );
  }

  return (
    <Box sx={{ display: 'flex', gap: 1, flex: '1 1 250px' }}>
      <TextField
        {...NATIVE_SELECT}
        label={text.hour}
        value={hour}
        error={isHourRefused}
        onChange={({ target }) => onChange({ hour: target.value, minute })}
        sx={{ flex: 1 }}
      >
        <option value="">–</option>
        {calendar === 'gregorian'
          ? HOURS.map(hourOption)
          : DAY_PERIODS.map((period) => (
              <optgroup key={period} label={text.periods[period]}>
                {hoursOf(period).map(hourOption)}
              </optgroup>
            ))}
      </TextField>
      <TextField
        {...NATIVE_SELECT}
        label={text.minute}
        value={minute}
        onChange={({ target }) => onChange({ hour, minute: target.value })}
        sx={{ flex: '0 0 84px' }}
      >
        {minutes.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </TextField>
    </Box>
  );
}
