import type { Day } from '@bingo-hall/shared/calendar';
import { CALENDARS, isEnterable, type Calendar } from './calendars';
import type { Problem } from './formatters';

/** What a day field holds: a day, nothing, or a problem in place of a day. */
export interface DayEntry {
  readonly day: Day | null;
  readonly problem?: Problem;
}

const SEPARATED = /^(\d{1,2})[/.\- ](\d{1,2})[/.\- ](\d{4})$/;
// A phone's number pad has no slash.
const DIGITS_ONLY = /^(\d\d)(\d\d)(\d{4})$/;

export function readDay(typed: string, calendar: Calendar): DayEntry {
  const text = typed.trim();
  if (text === '') return { day: null };
  const match = SEPARATED.exec(text) ?? DIGITS_ONLY.exec(text);
  if (!match) return { day: null, problem: 'incomplete' };

  const parts = { day: Number(match[1]), month: Number(match[2]), year: Number(match[3]) };
  const { dayOf } = CALENDARS[calendar];
  const day = dayOf(parts);
  if (day !== undefined && isEnterable(day)) return { day };
  const isYearKnown = dayOf({ ...parts, month: 1, day: 1 }) !== undefined;
  if (day !== undefined || !isYearKnown) return { day: null, problem: 'outOfRange' };
  return { day: null, problem: calendar === 'ethiopian' ? 'notEthiopian' : 'notGregorian' };
}
