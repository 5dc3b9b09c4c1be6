import type { AnswerOf, EndpointName, RequestOf } from '@bingo-hall/shared/contract';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { askerOf } from './ask';
import { gather, type Gathered } from './gather';
import { whichHalls } from './sources';

export type Summary = AnswerOf<'networkSummary'>;

/** The same question to both deployments. */
export function useGathered<Name extends EndpointName>(
  name: Name,
  request: RequestOf<Name>,
): UseQueryResult<Gathered<AnswerOf<Name>>> {
  return useQuery({
    queryKey: ['gathered', name, request],
    queryFn: () =>
      gather(DEPLOYMENTS, (deployment, signal) => askerOf(deployment, signal)(name, request)),
    // Many parts of a page read it, and every write fetches it again.
    staleTime: 10_000,
  });
}

/** Retired halls count, as they do in the reports, since they can still play. */
export function useSummaries(): UseQueryResult<Gathered<Summary>> {
  return useGathered('networkSummary', { query: whichHalls({}) });
}

/** That of one deployment, or else of the first that answered. */
export function useSummary(deployment?: Deployment): Summary | undefined {
  const answers = useSummaries().data?.answers;
  return answers?.find((each) => !deployment || each.deployment === deployment)?.answer;
}
