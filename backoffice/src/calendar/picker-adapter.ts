import { addisDay, type DateParts, type Day } from '@bingo-hall/shared/calendar';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import type { AdapterFormats, DateBuilderReturnType } from '@mui/x-date-pickers/models';
import dayjs, { type Dayjs } from 'dayjs';
import utc from 'dayjs/plugin/utc';
import { CALENDARS, type Calendar } from './calendars';
import type { CalendarCatalogue } from './formatters';

dayjs.extend(utc);

/** The picker holds a day as its midnight in UTC, where the browser's zone cannot move it. */
export function toPickerDate(day: Day): Dayjs {
  return dayjs.utc(day);
}

export function fromPickerDate(date: Dayjs): Day {
  return date.format('YYYY-MM-DD');
}

/** Teaches MUI's day grid the years and months of `calendar`. Days and weeks are alike in both. */
export function pickerAdapter(calendar: Calendar, text: CalendarCatalogue): new () => AdapterDayjs {
  const { monthCount, daysInMonth, partsOf, dayOf } = CALENDARS[calendar];
  const parts = (date: Dayjs): DateParts => partsOf(fromPickerDate(date));

  /** A day that the month is too short for becomes its last, as when paging into Pagume. */
  function moved(date: Dayjs, change: Partial<DateParts>): Dayjs {
    const { year, month, day } = { ...parts(date), ...change };
    const target = dayOf({ year, month, day: Math.min(day, daysInMonth(year, month)) });
    return dayjs.utc(target ?? null);
  }

  return class extends AdapterDayjs {
    override date = <T extends string | null | undefined>(value?: T) =>
      (value === null
        ? null
        : dayjs.utc(value ?? addisDay(new Date()))) as DateBuilderReturnType<T>;
    override setTimezone = (date: Dayjs) => date;

    override getYear = (date: Dayjs) => parts(date).year;
    override getMonth = (date: Dayjs) => parts(date).month - 1;
    override getDate = (date: Dayjs) => parts(date).day;
    override getDaysInMonth = (date: Dayjs) => daysInMonth(parts(date).year, parts(date).month);

    override setYear = (date: Dayjs, year: number) => moved(date, { year });
    override setMonth = (date: Dayjs, index: number) => moved(date, { month: index + 1 });
    override setDate = (date: Dayjs, day: number) => moved(date, { day });

    override startOfYear = (date: Dayjs) => moved(date, { month: 1, day: 1 });
    override startOfMonth = (date: Dayjs) => moved(date, { day: 1 });
    override endOfYear = (date: Dayjs) => this.endOfMonth(moved(date, { month: monthCount }));
    override endOfMonth = (date: Dayjs) => moved(date, { day: Infinity }).endOf('day');

    override addYears = (date: Dayjs, years: number) => this.addMonths(date, years * monthCount);
    override addMonths = (date: Dayjs, months: number) => {
      const count = this.getYear(date) * monthCount + this.getMonth(date) + months;
      return moved(date, { year: Math.floor(count / monthCount), month: (count % monthCount) + 1 });
    };

    override isSameYear = (one: Dayjs, other: Dayjs) => this.getYear(one) === this.getYear(other);
    override isSameMonth = (one: Dayjs, other: Dayjs) =>
      this.isSameYear(one, other) && this.getMonth(one) === this.getMonth(other);
    override isBeforeYear = (one: Dayjs, other: Dayjs) => this.getYear(one) < this.getYear(other);
    override isAfterYear = (one: Dayjs, other: Dayjs) => this.getYear(one) > this.getYear(other);

    override format = (date: Dayjs, key: keyof AdapterFormats) => {
      const names: Partial<Record<keyof AdapterFormats, string>> = {
        year: String(this.getYear(date)),
        month: text.months[calendar][this.getMonth(date)],
        dayOfMonth: String(this.getDate(date)),
        weekday: text.weekdays[date.day()],
        weekdayShort: text.shortWeekdays[date.day()],
      };
      return names[key] ?? this.formatByString(date, this.formats[key]);
    };
  };
}
