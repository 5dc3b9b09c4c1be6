import { addDays, type Day, type DayRange } from '@bingo-hall/shared/calendar';
import { CALENDARS, isEnterable, otherCalendar, type Calendar } from '../calendar/calendars';

export interface Month extends DayRange {
  readonly calendar: Calendar;
}

export function monthOf(calendar: Calendar, day: Day): Month {
  const { partsOf, daysInMonth } = CALENDARS[calendar];
  const date = partsOf(day);
  const startDate = addDays(day, 1 - date.day);
  const endDate = addDays(startDate, daysInMonth(date.year, date.month) - 1);
  return { calendar, startDate, endDate };
}

export function monthBefore({ calendar, startDate }: Month): Month {
  return monthOf(calendar, addDays(startDate, -1));
}

export function monthAfter({ calendar, endDate }: Month): Month {
  return monthOf(calendar, addDays(endDate, 1));
}

/** Days that are a whole month of either calendar stand for it. Any others stand for the month that they end in. */
export function monthFor(days: Partial<DayRange>, usual: Calendar, today: Day): Month {
  const { startDate, endDate = today } = days;
  const last = isEnterable(endDate) && endDate < today ? endDate : today;
  const other = monthOf(otherCalendar(usual), last);
  const isOther = other.startDate === startDate && other.endDate === endDate;
  return isOther ? other : monthOf(usual, last);
}
