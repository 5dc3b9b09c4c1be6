import type { AnswerOf, EndpointName } from '@bingo-hall/shared/contract';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useDataProvider, useRefresh } from 'react-admin';
import type { ApiRequest, HallDataProvider } from './data-provider';
import { UnknownOutcomeError } from './write-errors';

export function useHallData(): HallDataProvider {
  return useDataProvider<HallDataProvider>();
}

/** For a figure that is not a list of records. */
export function useApiQuery<Name extends EndpointName>(
  name: Name,
  request: ApiRequest<Name>,
): UseQueryResult<AnswerOf<Name>> {
  const data = useHallData();
  return useQuery({ queryKey: ['call', name, request], queryFn: () => data.call(name, request) });
}

/** For a write that is not a plain create, update or delete. What is on screen is then fetched again. */
export function useApiAction<Name extends EndpointName>(
  name: Name,
): (request: ApiRequest<Name>) => Promise<AnswerOf<Name>> {
  const data = useHallData();
  const refresh = useRefresh();
  return async (request) => {
    try {
      const answer = await data.call(name, request);
      refresh();
      return answer;
    } catch (error) {
      // Nothing will repeat it, so the screen is what shows whether it was done.
      if (error instanceof UnknownOutcomeError && !error.isRepeatable) refresh();
      throw error;
    }
  };
}
