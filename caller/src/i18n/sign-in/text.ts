// The words that the first page needs. The rest are a quarter of its weight, and load after it.
import { ApiError, MissingApiUrlError, NetworkError } from '@bingo-hall/shared/client';
import { translateRefusal, type Refusal } from '@bingo-hall/shared/refusals';
import { languageOf, LANGUAGES, type Language } from '@bingo-hall/shared/words';
import { oneOf, stored } from '../../storage/stored';
import { amharicSignIn } from './amharic';
import { englishSignIn, type SignInCatalogue } from './english';

export const SIGN_IN_CATALOGUES: Record<Language, SignInCatalogue> = {
  en: englishSignIn,
  am: amharicSignIn,
};

const browserLanguage = languageOf(navigator.language);
export const language = stored<Language>('language', oneOf(LANGUAGES), browserLanguage);

export function signInText(): SignInCatalogue {
  return SIGN_IN_CATALOGUES[language.value];
}

export function refusalText(refusal: Refusal, fallback: string = refusal.code): string {
  return translateRefusal(refusal, signInText().refusals) ?? fallback;
}

export function errorText(error: unknown): string {
  const { failures, networkFailed } = signInText();
  if (error instanceof NetworkError) return networkFailed;
  if (error instanceof MissingApiUrlError) return failures.noApiUrl;
  if (error instanceof ApiError && error.refusal) return refusalText(error.refusal, error.message);
  const message = error instanceof Error ? error.message : String(error);
  const known = (['request', 'server', 'unauthorized'] as const).find(
    (name) => englishSignIn.failures[name] === message,
  );
  return known ? failures[known] : message;
}
