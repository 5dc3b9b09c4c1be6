import { useGetList } from 'react-admin';
import { useHasAdditions } from '../../providers/use-backends';
import { RESOURCES } from '../desk';

const RECHECK_MS = 60_000;

export function useAttentionCount(): number | undefined {
  return useGetList(
    RESOURCES.attention,
    { pagination: { page: 1, perPage: 1 } },
    { refetchInterval: RECHECK_MS, enabled: useHasAdditions() },
  ).total;
}
