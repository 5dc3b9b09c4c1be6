import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { translateRefusal, type Refusal } from '@bingo-hall/shared/refusals';
import { IS_HALL, NotSignedInError, PartlyDoneError, UnknownOutcomeError } from '../api';
import type { Outcome } from '../api';
import { deploymentName, useCatalogue, useTranslate } from '../i18n';

export function useRefusalText(): (reason: Refusal) => string {
  const { refusals } = useCatalogue().words;
  return (reason) => translateRefusal(reason, refusals) ?? reason.code;
}

export function useErrorText(): (error: unknown) => string {
  const t = useTranslate();
  const { refusals } = useCatalogue().words;

  function outcomeText(outcome: Outcome, isRepeatable: boolean): string {
    if (outcome === 'done') return t('common.unfinished.done');
    if (outcome.error instanceof UnknownOutcomeError)
      return t(`common.unfinished.${isRepeatable ? 'unanswered' : 'check'}`);
    return `${t('common.unfinished.notDone')} ${errorText(outcome.error)}`;
  }

  function errorText(error: unknown): string {
    if (error instanceof PartlyDoneError) {
      const lines = [...error.outcomes].map(
        ([each, outcome]) =>
          `${deploymentName(each, t)}: ${outcomeText(outcome, error.isRepeatable)}`,
      );
      return lines.join('\n');
    }
    if (error instanceof UnknownOutcomeError) return t('common.unfinished.check');
    if (error instanceof NotSignedInError) return t('common.notSignedInThere');
    if (error instanceof NetworkError) return t('words.networkFailed');
    const reason = error instanceof ApiError ? error.refusal : undefined;
    // The server's own words tell a hall to ask its reseller.
    if (!IS_HALL && reason?.code === 'accountBlocked') return t('common.managerBlocked');
    const known = reason && translateRefusal(reason, refusals);
    return known ?? (error instanceof Error ? error.message : String(error));
  }
  return errorText;
}
