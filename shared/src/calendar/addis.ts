// Ethiopia has no daylight saving, so a fixed offset is exact.
const ADDIS_OFFSET_MS = 3 * 60 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** A Gregorian day in Addis Ababa, as `YYYY-MM-DD`. */
export type Day = string;

/** Both days are included. */
export interface DayRange {
  readonly startDate: Day;
  readonly endDate: Day;
}

function addisIso(instant: Date): string {
  return new Date(instant.getTime() + ADDIS_OFFSET_MS).toISOString();
}

export function addisDay(instant: Date): Day {
  return addisIso(instant).slice(0, 10);
}

/** The 24-hour time in Addis Ababa, as `HH:MM`. */
export function addisTime(instant: Date): string {
  return addisIso(instant).slice(11, 16);
}

/** `time` is `HH:MM` on the 24-hour clock. */
export function addisInstant(day: Day, time = '00:00'): Date {
  return new Date(`${day}T${time}+03:00`);
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Sunday is 0. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay();
}

/** Weeks run from Sunday to Saturday. */
export function weekOf(day: Day): DayRange {
  const startDate = addDays(day, -weekdayOf(day));
  return { startDate, endDate: addDays(startDate, 6) };
}

/** `YYYY-Www`. Week 1 is the one that holds 1 January. */
export function weekLabel(day: Day): string {
  const { endDate } = weekOf(day);
  const year = endDate.slice(0, 4);
  const week = Math.floor(daysBetween(`${year}-01-01`, endDate) / 7) + 1;
  return `${year}-W${String(week).padStart(2, '0')}`;
}
