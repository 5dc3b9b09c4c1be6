import { addDays, addisDay, daysBetween, isDay } from '@bingo-hall/shared/calendar';
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { TextField } from '@mui/material';
import { useEffect, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ChoiceChip, useCalendar, useTextIn, type Calendar } from '../calendar';
import { NATIVE_SELECT } from '../forms';
import { useTranslate } from '../i18n';
import { keepReportPeriod } from '../lists/report-period';
import { Row, RowButton } from '../ui';
import { monthAfter, monthBefore, monthFor, monthOf, type Month } from './month';

const MONTHS_LISTED = 26;
const CALENDAR_NAMES: readonly Calendar[] = ['ethiopian', 'gregorian'];

/** The address holds the month as any report holds its period. */
export function useMonth(): [Month, (month: Month) => void] {
  const [params, setParams] = useSearchParams();
  const [calendar] = useCalendar();
  const dayIn = (name: string): string | undefined => params.getAll(name).find(isDay);
  const days = { startDate: dayIn('startDate'), endDate: dayIn('endDate') };
  return [
    monthFor(days, calendar, addisDay(new Date())),
    ({ startDate, endDate }) => setParams({ startDate, endDate }, { replace: true }),
  ];
}

export function MonthPicker(): ReactElement {
  const t = useTranslate();
  const [month, choose] = useMonth();
  const { calendar, startDate, endDate } = month;
  // A shorter period that only led here stays that of the other reports.
  const [params] = useSearchParams();
  const isChosen = params.get('startDate') === startDate && params.get('endDate') === endDate;
  useEffect(() => {
    if (isChosen) keepReportPeriod({ startDate, endDate });
  }, [isChosen, startDate, endDate]);
  const nameOf = useTextIn(calendar).month;
  const today = addisDay(new Date());
  const starts: string[] = [];
  for (let each = monthOf(calendar, today); starts.length < MONTHS_LISTED; each = monthBefore(each))
    starts.push(each.startDate);
  if (!starts.includes(startDate)) starts.push(startDate);
  const middle = addDays(startDate, Math.floor(daysBetween(startDate, endDate) / 2));

  return (
    <Row sx={{ displayPrint: 'none', columnGap: 2 }}>
      <Row sx={{ flexWrap: 'nowrap', gap: 0.5 }}>
        <RowButton
          icon={ChevronLeft}
          label="calendar.previousMonth"
          onClick={() => choose(monthBefore(month))}
        />
        <TextField
          {...NATIVE_SELECT}
          label={t('calendar.month')}
          value={startDate}
          onChange={({ target }) => choose(monthOf(calendar, target.value))}
          sx={{ width: '12rem', my: 0 }}
        >
          {starts.map((start) => (
            <option key={start} value={start}>
              {nameOf(start)}
            </option>
          ))}
        </TextField>
        <RowButton
          icon={ChevronRight}
          label="calendar.nextMonth"
          disabled={endDate >= today}
          onClick={() => choose(monthAfter(month))}
        />
      </Row>
      <Row>
        {CALENDAR_NAMES.map((each) => (
          <ChoiceChip
            key={each}
            label={t(`exports.${each}`)}
            isChosen={each === calendar}
            onClick={() => choose(monthOf(each, endDate >= today ? today : middle))}
          />
        ))}
      </Row>
    </Row>
  );
}
