import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { translateRefusal, type Refusal } from '@bingo-hall/shared/refusals';
import { COMMON } from './common';
import { useText } from './use-text';

export function useRefusalText(): (refusal: Refusal) => string {
  const { refusals } = useText(COMMON);
  return (refusal) => translateRefusal(refusal, refusals) ?? refusal.code;
}

export function useErrorText(): (error: unknown) => string {
  const { refusals, networkFailed } = useText(COMMON);
  return (error) => {
    if (error instanceof NetworkError) return networkFailed;
    const known =
      error instanceof ApiError && error.refusal && translateRefusal(error.refusal, refusals);
    return known || (error instanceof Error ? error.message : String(error));
  };
}
