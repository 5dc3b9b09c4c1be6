import { addisDay, ethiopianMonthOf, type Day, type DayRange } from '@bingo-hall/shared/calendar';

/** For a file's name: a whole Ethiopian month by its own, and any other period by its days. */
export function periodName(
  { startDate, endDate = addisDay(new Date()) }: Partial<DayRange>,
  monthName: (day: Day) => string,
): string {
  if (!startDate) return endDate;
  const month = ethiopianMonthOf(startDate);
  const isWholeMonth = month.startDate === startDate && month.endDate === endDate;
  return isWholeMonth ? monthName(startDate) : `${startDate} ${endDate}`;
}
