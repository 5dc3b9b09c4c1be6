import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, IconButton, NativeSelect } from '@mui/material';
import { usePickerAdapter } from '@mui/x-date-pickers/hooks';
import type { PickersCalendarHeaderProps } from '@mui/x-date-pickers/PickersCalendarHeader';
import type { Dayjs } from 'dayjs';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { TEXT } from './text';
import { useCalendar } from './use-calendar';

/** Stands in for MUI's header and month view, which assume twelve months. */
export function MonthHeader(props: PickersCalendarHeaderProps): ReactElement {
  const { currentMonth, minDate, maxDate, labelId, onMonthChange } = props;
  const text = useText(TEXT);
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
        value={adapter.getMonth(currentMonth) + 1}
        onChange={({ target }) => show(adapter.setMonth(currentMonth, Number(target.value) - 1))}
        inputProps={{ 'aria-label': text.month }}
        sx={{ flex: 1 }}
      >
        {text.months[calendar].map((name, index) => (
          <option key={name} value={index + 1}>
            {name}
          </option>
        ))}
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
