import type { Day } from '@bingo-hall/shared/calendar';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { type ReactElement, useMemo } from 'react';
import { useText } from '../i18n/use-text';
import { FIRST_DAY, isEnterable, LAST_DAY } from './calendars';
import { MonthHeader } from './MonthHeader';
import { fromPickerDate, pickerAdapter, toPickerDate } from './picker-adapter';
import { TEXT } from './text';
import { useCalendar } from './use-calendar';

const MIN_DATE = toPickerDate(FIRST_DAY);
const MAX_DATE = toPickerDate(LAST_DAY);

export interface DayGridProps {
  readonly day: Day | null;
  readonly onPick: (day: Day) => void;
}

export function DayGrid({ day, onPick }: DayGridProps): ReactElement {
  const text = useText(TEXT);
  const [calendar] = useCalendar();
  const adapter = useMemo(() => pickerAdapter(calendar, text), [calendar, text]);
  // MUI turns back to the value's month whenever it is given a new object.
  const value = useMemo(() => (day && isEnterable(day) ? toPickerDate(day) : null), [day]);
  return (
    // MUI keeps its first adapter, so a change of calendar needs a new grid.
    <LocalizationProvider key={calendar} dateAdapter={adapter}>
      <DateCalendar
        autoFocus
        reduceAnimations
        views={['day']}
        timezone="UTC"
        minDate={MIN_DATE}
        maxDate={MAX_DATE}
        value={value}
        onChange={(date) => date && onPick(fromPickerDate(date))}
        dayOfWeekFormatter={(date) => text.shortWeekdays[date.day()] ?? ''}
        slots={{ calendarHeader: MonthHeader }}
      />
    </LocalizationProvider>
  );
}
