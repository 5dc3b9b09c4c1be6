import { useMemo } from 'react';
import { useStore } from 'react-admin';
import { useText } from '../i18n/use-text';
import { type Calendar, otherCalendar } from './calendars';
import { type CalendarText, formatters } from './formatters';
import { TEXT } from './text';

/** One remembered choice for the whole app. */
export function useCalendar(): readonly [Calendar, (calendar: Calendar) => void] {
  const [stored, choose] = useStore<string>('calendar', 'ethiopian');
  return [stored === 'gregorian' ? 'gregorian' : 'ethiopian', choose];
}

export function useTextIn(calendar: Calendar): CalendarText {
  const text = useText(TEXT);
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
