import {
  addisDay,
  addisTime,
  hasEthiopianDate,
  isDay,
  toEthiopianTime,
  type Day,
} from '@bingo-hall/shared/calendar';
import type { Catalogue } from '../i18n';
import { CALENDARS, type Calendar } from './calendars';

export type CalendarCatalogue = Catalogue['calendar'];
export type Problem = keyof CalendarCatalogue['problems'];

export interface CalendarText {
  readonly day: (day: Day) => string;
  /** Without the year. */
  readonly shortDay: (day: Day) => string;
  /** The month and year that the day is in. */
  readonly month: (day: Day) => string;
  /** Takes `HH:MM` on the 24-hour clock. */
  readonly time: (time: string) => string;
  readonly instant: (iso: string) => string;
  /** Sunday is 0. */
  readonly weekday: (index: number) => string;
}

export function formatters(calendar: Calendar, text: CalendarCatalogue): CalendarText {
  function formatDay(day: Day, hasYear: boolean): string {
    // One stray date must not take a whole table down.
    if (!hasEthiopianDate(day)) return day;
    const parts = CALENDARS[calendar].partsOf(day);
    const month = text.months[calendar][parts.month - 1] ?? '';
    return hasYear ? `${month} ${parts.day}, ${parts.year}` : `${month} ${parts.day}`;
  }

  function time(time24: string): string {
    if (calendar === 'gregorian') return time24;
    const { hour, period } = toEthiopianTime(time24);
    return text.clockTime
      .replace('%{time}', `${hour}:${time24.slice(3)}`)
      .replace('%{period}', text.periods[period].toLowerCase());
  }

  return {
    day: (day) => formatDay(day, true),
    shortDay: (day) => formatDay(day, false),
    month(day) {
      const { month, year } = CALENDARS[calendar].partsOf(day);
      return `${text.months[calendar][month - 1] ?? ''} ${year}`;
    },
    time,
    instant(iso) {
      // The base API dates some games by the day alone.
      if (isDay(iso)) return formatDay(iso, true);
      const date = new Date(iso);
      if (Number.isNaN(date.getTime())) return iso;
      return `${formatDay(addisDay(date), true)}, ${time(addisTime(date))}`;
    },
    weekday: (index) => text.weekdays[index] ?? '',
  };
}
