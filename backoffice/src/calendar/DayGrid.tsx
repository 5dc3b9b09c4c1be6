import type { Day } from '@bingo-hall/shared/calendar';
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, IconButton, NativeSelect } from '@mui/material';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { usePickerAdapter } from '@mui/x-date-pickers/hooks';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { PickersCalendarHeaderProps } from '@mui/x-date-pickers/PickersCalendarHeader';
import type { Dayjs } from 'dayjs';
import { useMemo, type ReactElement } from 'react';
import { optionsOf } from '../forms';
import { useCatalogue } from '../i18n';
import { FIRST_DAY, isEnterable, LAST_DAY } from './calendars';
import { fromPickerDate, pickerAdapter, toPickerDate } from './picker-adapter';
import { useCalendar } from './use-calendar';

/** Stands in for MUI's header and month view, which assume twelve months. */
function MonthHeader(props: PickersCalendarHeaderProps): ReactElement {
  const { currentMonth, minDate, maxDate, labelId, onMonthChange } = props;
  const text = useCatalogue().calendar;
  const [calendar] = useCalendar();
  const adapter = usePickerAdapter();
  const firstYear = adapter.getYear(minDate);
  const yearCount = adapter.getYear(maxDate) - firstYear + 1;
  const years = Array.from({ length: yearCount }, (_, index) => firstYear + index);

  function show(month: Dayjs): void {
    if (month.isBefore(minDate)) onMonthChange(minDate);
    else onMonthChange(month.isAfter(maxDate) ? maxDate : month);
  }

  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, p: 1 }}>
      <span id={labelId} hidden>
        {adapter.format(currentMonth, 'month')} {adapter.format(currentMonth, 'year')}
      </span>
      <IconButton
        aria-label={text.previousMonth}
        onClick={() => show(adapter.addMonths(currentMonth, -1))}
      >
        <ChevronLeft />
      </IconButton>
      <NativeSelect
        value={adapter.getMonth(currentMonth)}
        onChange={({ target }) => show(adapter.setMonth(currentMonth, Number(target.value)))}
        inputProps={{ 'aria-label': text.month }}
        sx={{ flex: 1 }}
      >
        {optionsOf(Object.fromEntries(text.months[calendar].entries()))}
      </NativeSelect>
      <NativeSelect
        value={adapter.getYear(currentMonth)}
        onChange={({ target }) => show(adapter.setYear(currentMonth, Number(target.value)))}
        inputProps={{ 'aria-label': text.year }}
      >
        {years.map((year) => (
          <option key={year}>{year}</option>
        ))}
      </NativeSelect>
      <IconButton
        aria-label={text.nextMonth}
        onClick={() => show(adapter.addMonths(currentMonth, 1))}
      >
        <ChevronRight />
      </IconButton>
    </Box>
  );
}

const MIN_DATE = toPickerDate(FIRST_DAY);
const MAX_DATE = toPickerDate(LAST_DAY);

export interface DayGridProps {
  readonly day: Day | null;
  readonly onPick: (day: Day) => void;
}

export function DayGrid({ day, onPick }: DayGridProps): ReactElement {
  const text = useCatalogue().calendar;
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
