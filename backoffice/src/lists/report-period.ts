import { addisDay, type DayRange } from '@bingo-hall/shared/calendar';
import { observable, useObserved } from '../api';
import { pageLink } from '../ui';

/** That of the report last seen. Links to the other reports carry it, so each one's address holds it. */
const reportPeriod = observable<DayRange | undefined>(undefined);

/** Some reports need both ends. So an open end becomes today, and an open start is no period. */
export function keepReportPeriod({ startDate, endDate }: Partial<DayRange>): void {
  const today = addisDay(new Date());
  reportPeriod.set(
    startDate
      ? { startDate, endDate: endDate ?? (startDate > today ? startDate : today) }
      : undefined,
  );
}

/** The period as the query of an address, without its `?`. */
export function useReportQuery(): string {
  return new URLSearchParams({ ...useObserved(reportPeriod) }).toString();
}

/** Gives the address of a report for the same period. */
export function useReportLink(): (resource: string) => string {
  const period = useObserved(reportPeriod);
  return (resource) => pageLink(resource, period);
}
