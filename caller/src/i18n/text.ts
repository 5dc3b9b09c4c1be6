import { ApiError, MissingApiUrlError, NetworkError } from '@bingo-hall/shared/client';
import { formatBirr, type Santim } from '@bingo-hall/shared/money';
import { isPatternName } from '@bingo-hall/shared/patterns';
import { translateRefusal, type Refusal } from '@bingo-hall/shared/refusals';
import { LANGUAGES, type Language } from '@bingo-hall/shared/words';
import { oneOf, stored } from '../storage/stored';
import { amharic } from './amharic';
import { english, type Catalogue } from './english';

export const CATALOGUES: Record<Language, Catalogue> = { en: english, am: amharic };

const browserLanguage = navigator.language.startsWith('am') ? 'am' : 'en';
export const language = stored<Language>('language', oneOf(LANGUAGES), browserLanguage);

/** The catalogue of the chosen language. A component that calls it follows every change. */
export function t(): Catalogue {
  return CATALOGUES[language.value];
}

export function birrText(amount: Santim): string {
  return `${formatBirr(amount)} ${t().birr}`;
}

export function patternText(name: string): string {
  return isPatternName(name) ? t().patterns[name] : name;
}

export function refusalText(refusal: Refusal, fallback: string = refusal.code): string {
  return translateRefusal(refusal, t().refusals) ?? fallback;
}

export function errorText(error: unknown): string {
  const { failures, networkFailed } = t();
  if (error instanceof NetworkError) return networkFailed;
  if (error instanceof MissingApiUrlError) return failures.noApiUrl;
  if (error instanceof ApiError && error.refusal) return refusalText(error.refusal, error.message);
  const message = error instanceof Error ? error.message : String(error);
  if (message === english.failures.request) return failures.request;
  return message === english.failures.unauthorized ? failures.unauthorized : message;
}
