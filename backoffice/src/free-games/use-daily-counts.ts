import { addisDay, type Day, type DayRange } from '@bingo-hall/shared/calendar';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { RESOURCES } from '../providers/sources';
import { useHallData } from '../providers/use-api';
import { SOONEST_FIRST, type FreeGame } from './free-game';

/** How many free games each day has. There can be more than one page of them. */
export function useDailyCounts(range: DayRange): UseQueryResult<ReadonlyMap<Day, number>> {
  const data = useHallData();
  return useQuery({
    queryKey: [RESOURCES.freeGames, 'dailyCounts', range],
    async queryFn({ signal }) {
      const counts = new Map<Day, number>();
      await data.walk(RESOURCES.freeGames, {
        filter: { ...range },
        sort: SOONEST_FIRST,
        signal,
        onRows(games) {
          for (const { scheduledDateTime } of games as FreeGame[]) {
            const day = addisDay(new Date(scheduledDateTime));
            counts.set(day, (counts.get(day) ?? 0) + 1);
          }
        },
      });
      return counts;
    },
  });
}
