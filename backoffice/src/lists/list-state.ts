import { addisDay, ethiopianMonthOf, type DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf, EndpointName } from '@bingo-hall/shared/contract';
import { useListContext, type SortPayload } from 'react-admin';
import type { Days } from '../calendar';
import type { ListMeta } from '../providers';

export const IN_ORDER: SortPayload = { field: 'id', order: 'ASC' };

export function thisEthiopianMonth(): DayRange {
  return ethiopianMonthOf(addisDay(new Date()));
}

/** The range of days in the surrounding list's filter. */
export function useDays(): Days {
  const list = useListContext();
  const { startDate, endDate } = { ...(list.filterValues as Days), ...list.filter };
  return { ...(startDate && { startDate }), ...(endDate && { endDate }) };
}

export function useListMeta<Item, Answer>(): ListMeta<Item, Answer> | undefined {
  return useListContext().meta as ListMeta<Item, Answer> | undefined;
}

/** The whole answer behind the surrounding list. Undefined while it is that of an earlier filter, or has failed. */
export function useListAnswer<Name extends EndpointName>(): AnswerOf<Name> | undefined {
  const { isPlaceholderData, error } = useListContext();
  const meta = useListMeta<unknown, AnswerOf<Name>>();
  return isPlaceholderData || error ? undefined : meta?.answer;
}
