import { useGetList } from 'react-admin';
import { useCanUse } from '../providers';

const RECHECK_MS = 60_000;

export function useAttentionCount(): number | undefined {
  const options = { refetchInterval: RECHECK_MS, enabled: useCanUse()('dismissAlert') };
  return useGetList('attention', { pagination: { page: 1, perPage: 1 } }, options).total;
}
