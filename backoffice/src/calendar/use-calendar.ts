import { useMemo } from 'react';
import { useStore } from 'react-admin';
import { useCatalogue } from '../i18n';
import { otherCalendar, type Calendar } from './calendars';
import { formatters, type CalendarText } from './formatters';

/** One remembered choice for the whole app. */
export function useCalendar(): readonly [Calendar, (calendar: Calendar) => void] {
  const [stored, choose] = useStore<string>('calendar', 'ethiopian');
  return [stored === 'gregorian' ? 'gregorian' : 'ethiopian', choose];
}

export function useTextIn(calendar: Calendar): CalendarText {
  const text = useCatalogue().calendar;
  return useMemo(() => formatters(calendar, text), [calendar, text]);
}

export function useCalendarText(): CalendarText {
  const [calendar] = useCalendar();
  return useTextIn(calendar);
}

export function useOtherCalendarText(): CalendarText {
  const [calendar] = useCalendar();
  return useTextIn(otherCalendar(calendar));
}
