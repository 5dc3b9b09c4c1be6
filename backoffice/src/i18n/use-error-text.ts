import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { translateRefusal, type Refusal } from '@bingo-hall/shared/refusals';
import { DESK_NAME } from '../network/desk-name';
import {
  NotSignedInError,
  PartlyDoneError,
  UnknownOutcomeError,
  type Outcome,
} from '../providers/write-errors';
import { COMMON } from './common';
import { useText } from './use-text';

export function useRefusalText(): (refusal: Refusal) => string {
  const { refusals } = useText(COMMON);
  return (refusal) => translateRefusal(refusal, refusals) ?? refusal.code;
}

export function useErrorText(): (error: unknown) => string {
  const { refusals, networkFailed, notSignedInThere, managerBlocked, unfinished, deployment } =
    useText(COMMON);

  function outcomeText(outcome: Outcome, isRepeatable: boolean): string {
    if (outcome === 'done') return unfinished.done;
    if (!(outcome.error instanceof UnknownOutcomeError))
      return `${unfinished.notDone} ${errorText(outcome.error)}`;
    return isRepeatable ? unfinished.unanswered : unfinished.check;
  }

  function errorText(error: unknown): string {
    if (error instanceof PartlyDoneError) {
      return [...error.outcomes]
        .map(
          ([each, outcome]) => `${deployment(each)}: ${outcomeText(outcome, error.isRepeatable)}`,
        )
        .join('\n');
    }
    if (error instanceof UnknownOutcomeError) return unfinished.check;
    if (error instanceof NotSignedInError) return notSignedInThere;
    if (error instanceof NetworkError) return networkFailed;
    // The server's own words send a hall to its reseller.
    if (DESK_NAME && error instanceof ApiError && error.refusal?.code === 'accountBlocked')
      return managerBlocked;
    const known =
      error instanceof ApiError && error.refusal && translateRefusal(error.refusal, refusals);
    return known || (error instanceof Error ? error.message : String(error));
  }
  return errorText;
}
