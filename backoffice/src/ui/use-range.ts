import { addisDay, ethiopianMonthOf, hasEthiopianDate, isDay } from '@bingo-hall/shared/calendar';
import type { DayRange } from '@bingo-hall/shared/calendar';
import { useAddress } from './use-address';

export type Range = Readonly<Partial<DayRange>>;

export const ALL_TIME: Range = {};

export function thisEthiopianMonth(): DayRange {
  return ethiopianMonthOf(addisDay(new Date()));
}

/** The range of days is in the address. An end that is there but empty is open; a damaged range is the usual one. */
export function useRange(usual: Range): readonly [Range, (range: Range) => void] {
  const [params, changeAddress] = useAddress();
  const given = (['startDate', 'endDate'] as const).filter((end) => params.has(end));
  const days = given.map((end) => [end, params.get(end) ?? ''] as const).filter(([, day]) => day);
  const range: Range = Object.fromEntries(days);
  const isSound =
    days.every(([, day]) => isDay(day) && hasEthiopianDate(day)) &&
    (range.startDate ?? '') <= (range.endDate ?? '9');

  const choose = ({ startDate = '', endDate = '' }: Range): void =>
    changeAddress({ startDate, endDate });
  return [given.length > 0 && isSound ? range : usual, choose];
}
