import { hasEthiopianDate, isDay } from '@bingo-hall/shared/calendar';

/** These choose a part of a page, and are no business of its list. */
export const PAGE_PARAMS = ['tab', 'view'];
const PAGING_PARAMS = ['sort', 'order', 'page'];

/** `?q=bole&page=2` becomes what react-admin reads: `?filter={"q":"bole"}&page=2`. */
export function nestFilter(search: string): string {
  const given = [...new URLSearchParams(search)].filter(([name]) => !PAGE_PARAMS.includes(name));
  const params = Object.fromEntries(given);
  const days = [params.startDate, params.endDate].filter((day): day is string => Boolean(day));
  const isRangeSound =
    days.every((day) => isDay(day) && hasEthiopianDate(day)) &&
    days.join() === [...days].sort().join();
  const kept = given.filter(([name]) => isRangeSound || !name.endsWith('Date'));
  if (kept.length === 0) return '';

  const filter = kept
    .filter(([name, value]) => !PAGING_PARAMS.includes(name) && value.trim() !== '')
    .map(([name, value]) => [name, name.endsWith('Number') ? Number(value) : value]);
  const paging = kept.filter(([name]) => PAGING_PARAMS.includes(name));
  return `?${new URLSearchParams([['filter', JSON.stringify(Object.fromEntries(filter))], ...paging]).toString()}`;
}

/** The reverse of `nestFilter`. The page's own choices are kept from the `current` address. */
export function flattenFilter(search: string, current: string): string {
  const params = new URLSearchParams(search);
  const filter = JSON.parse(params.get('filter') ?? '{}') as Record<string, string>;
  return `?${new URLSearchParams([
    ...[...new URLSearchParams(current)].filter(([name]) => PAGE_PARAMS.includes(name)),
    ...Object.entries(filter),
    ...[...params].filter(([name]) => PAGING_PARAMS.includes(name)),
  ]).toString()}`;
}
