import type { AnswerOf, EndpointName, RequestOf } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useDataProvider, useRefresh } from 'react-admin';
import type { HallDataProvider } from './data-provider';

export function useHallData(): HallDataProvider {
  return useDataProvider<HallDataProvider>();
}

/** For a figure that is not a list of records. */
export function useApiQuery<Name extends EndpointName>(
  name: Name,
  request: RequestOf<Name> & { deployment?: Deployment },
): UseQueryResult<AnswerOf<Name>> {
  const data = useHallData();
  return useQuery({ queryKey: ['call', name, request], queryFn: () => data.call(name, request) });
}

/** For a write that is not a plain create, update or delete. What is on screen is then fetched again. */
export function useApiAction<Name extends EndpointName>(
  name: Name,
): (request: RequestOf<Name> & { deployment?: Deployment }) => Promise<AnswerOf<Name>> {
  const data = useHallData();
  const refresh = useRefresh();
  return async (request) => {
    const answer = await data.call(name, request);
    refresh();
    return answer;
  };
}
