import { addDays, daysBetween, type Day, type DayRange } from './addis';

function isWholeGregorianMonth({ startDate, endDate }: DayRange): boolean {
  const isFirst = (day: Day): boolean => day.endsWith('-01');
  return (
    isFirst(startDate) &&
    isFirst(addDays(endDate, 1)) &&
    startDate.slice(0, 7) === endDate.slice(0, 7)
  );
}

/**
 * What a period is compared with: as many days just before it, or the Gregorian month before. So no
 * month is held against the five days of Pagume. A period that is still running is compared with
 * as much of that as has passed of it, and one that is still to come with nothing.
 */
export function periodBefore(period: DayRange, today: Day): DayRange | undefined {
  if (period.startDate > today) return undefined;
  const lastDay = addDays(period.startDate, -1);
  const startDate = isWholeGregorianMonth(period)
    ? `${lastDay.slice(0, 7)}-01`
    : addDays(lastDay, -daysBetween(period.startDate, period.endDate));
  const sameDay = addDays(startDate, daysBetween(period.startDate, today));
  return { startDate, endDate: today < period.endDate && sameDay < lastDay ? sameDay : lastDay };
}
