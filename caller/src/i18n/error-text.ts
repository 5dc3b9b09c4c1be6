import { ApiError, MissingApiUrlError, NetworkError } from '@bingo-hall/shared/client';
import { translateRefusal, type Refusal } from '@bingo-hall/shared/refusals';
import { game } from './sections/game';
import { ENGLISH_SIGN_IN, signInText } from './sections/sign-in';

export function refusalText(refusal: Refusal, fallback: string = refusal.code): string {
  return translateRefusal(refusal, game.words.value?.refusals ?? {}) ?? fallback;
}

export function errorText(error: unknown): string {
  const { failures } = signInText();
  if (error instanceof NetworkError) return failures.network;
  if (error instanceof MissingApiUrlError) return failures.noApiUrl;
  if (error instanceof ApiError && error.refusal) return refusalText(error.refusal, error.message);
  const message = error instanceof Error ? error.message : String(error);
  const known = (['request', 'server', 'unauthorized'] as const).find(
    (name) => ENGLISH_SIGN_IN.failures[name] === message,
  );
  return known ? failures[known] : message;
}
