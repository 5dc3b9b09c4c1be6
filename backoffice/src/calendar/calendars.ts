import {
  daysInEthiopianMonth,
  daysInGregorianMonth,
  fromEthiopian,
  fromGregorian,
  toEthiopian,
  toGregorian,
  type DateParts,
  type Day,
} from '@bingo-hall/shared/calendar';

export type Calendar = 'ethiopian' | 'gregorian';

interface CalendarRules {
  readonly monthCount: number;
  readonly daysInMonth: (year: number, month: number) => number;
  readonly partsOf: (day: Day) => DateParts;
  readonly dayOf: (parts: DateParts) => Day | undefined;
}

export const CALENDARS: Readonly<Record<Calendar, CalendarRules>> = {
  ethiopian: {
    monthCount: 13,
    daysInMonth: daysInEthiopianMonth,
    partsOf: toEthiopian,
    dayOf: fromEthiopian,
  },
  gregorian: {
    monthCount: 12,
    daysInMonth: daysInGregorianMonth,
    partsOf: toGregorian,
    dayOf: fromGregorian,
  },
};

// What can be entered: well inside what converts exactly, as the grid looks past its own month.
export const FIRST_DAY = '1950-01-01';
export const LAST_DAY = '2090-12-31';

export function isEnterable(day: Day): boolean {
  return day >= FIRST_DAY && day <= LAST_DAY;
}

export function otherCalendar(calendar: Calendar): Calendar {
  return calendar === 'ethiopian' ? 'gregorian' : 'ethiopian';
}
