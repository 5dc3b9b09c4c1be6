import type { DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf, EndpointName, RequestOf, ReserveOnWire } from '@bingo-hall/shared/contract';
import { TAX_TOTALS, type MoneyTotal } from '@bingo-hall/shared/reports';
import type { Deployment } from '@bingo-hall/shared/sites';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import { CHOSEN_HALL, gateTokens, IS_HALL, useObserved, useSession, type Gathered } from '../api';
import { useCanUse } from './access';
import type { ApiRequest, BingoDataProvider } from './data-provider';
import { hallsQuery } from './network-sources';

export type Summary = AnswerOf<'networkSummary'>;

export const useApi: () => BingoDataProvider = useDataProvider;

/** For a figure that is not a list of records. */
export function useApiQuery<Name extends EndpointName>(
  route: Name,
  request: ApiRequest<Name>,
  options?: { readonly enabled: boolean },
): UseQueryResult<AnswerOf<Name>> {
  const ask = useApi()[route] as (request: ApiRequest<Name>) => Promise<AnswerOf<Name>>;
  return useQuery({ queryKey: ['ask', route, request], queryFn: () => ask(request), ...options });
}

export function useEachDeployment<Name extends EndpointName>(
  route: Name,
  request: RequestOf<Name>,
): UseQueryResult<Gathered<AnswerOf<Name>>> {
  const api = useApi();
  return useQuery({
    queryKey: ['askEach', route, request],
    queryFn: () => api.askEach(route, request),
    // Many parts of a page read it, and every write fetches it again.
    staleTime: 10_000,
  });
}

export interface OwnStatement {
  readonly deployment: Deployment;
  readonly adminId: string;
  readonly username: string;
  readonly answer: AnswerOf<'hallStatement'>;
}

/** The statement of each hall of an owner or an accountant, on both deployments. */
export function useOwnStatements({
  startDate,
  endDate,
}: DayRange): UseQueryResult<{ halls: OwnStatement[]; missing: readonly Deployment[] }> {
  const api = useApi();
  return useQuery({
    queryKey: ['ownStatements', startDate, endDate],
    async queryFn() {
      const { answers, missing } = await api.askEach('ownHalls', {});
      const asked = answers.flatMap(({ deployment, answer: halls }) =>
        halls.map(async ({ id: adminId, username }) => ({
          ...{ deployment, adminId, username },
          answer: await api.hallStatement({ deployment, query: { startDate, endDate, adminId } }),
        })),
      );
      return { halls: await Promise.all(asked), missing };
    },
  });
}

/** Retired halls count, as they do in the reports, since they can still play. */
export function useSummaries(): UseQueryResult<Gathered<Summary>> {
  return useEachDeployment('networkSummary', { query: hallsQuery() });
}

/** That of one deployment, or else of the first that answered. */
export function useSummary(deployment?: Deployment): Summary | undefined {
  return useSummaries().data?.answers.find((each) => !deployment || each.deployment === deployment)
    ?.answer;
}

/** The name of the hall that the pages are about. It is empty until a person's halls have come. */
export function useHallName(): string {
  const api = useApi();
  const { username, adminId } = useSession();
  const { data: halls = [] } = useQuery({
    queryKey: ['hallNames'],
    queryFn: () => api.ownHalls({}),
    enabled: CHOSEN_HALL !== undefined,
    staleTime: Infinity,
  });
  return CHOSEN_HALL ? (halls.find(({ id }) => id === adminId)?.username ?? '') : username;
}

/** Those of the hall that the pages are about, or of a manager's `hall`. It stays pending where there can be none. */
export function useReserves(hall?: {
  readonly _id: string;
  readonly deployment: Deployment;
}): UseQueryResult<ReserveOnWire[]> {
  const api = useApi();
  const isOffered = useCanUse()('reserves', hall?.deployment);
  // Where the takings are hidden, the outages are given only with the passcode.
  const isUnlocked = useObserved(gateTokens).settings !== undefined;
  const request = { deployment: hall?.deployment, query: { adminId: hall?._id } };
  return useQuery({
    queryKey: ['ask', 'reserves', request, isUnlocked],
    placeholderData: IS_HALL ? keepPreviousData : undefined,
    queryFn: () => api.reserves(request),
    enabled: isOffered && (IS_HALL || hall !== undefined),
  });
}

/** A hall that has never had a reserve is shown nothing about them. False until it is known. */
export function useHasHadReserve(): boolean {
  return Boolean(useReserves().data?.length);
}

/** False until it is known, and on a backend that has no cashiers. */
export function useHasCashiers(): boolean {
  return Boolean(useApiQuery('staff', {}).data?.length);
}

/** Those of the two tax totals that the hall has ever had. None until that is known. */
export function useTaxTotals(): MoneyTotal[] {
  const enabled = useCanUse()('gameTotals');
  const { data: totals } = useApiQuery('gameTotals', { query: {} }, { enabled });
  return TAX_TOTALS.filter((name) => totals?.[name]);
}
