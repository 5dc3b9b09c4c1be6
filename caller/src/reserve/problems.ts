import { ApiError } from '@bingo-hall/shared/client';
import type { Santim } from '@bingo-hall/shared/money';
import { translateRefusal, type Refusal } from '@bingo-hall/shared/refusals';
import { isExpired } from '@bingo-hall/shared/reserve';
import { reserveText } from '../i18n/sections/reserve';
import { errorText, refusalText } from '../i18n/text';
import { clockOf, creditOf, type Held } from './held';

type Stop = keyof ReturnType<typeof reserveText>['stops'];

/** Why it starts no game at all. */
export function stopOf(held: Held): Stop | undefined {
  const { status, hold } = held.state;
  if (held.isUnknown) return 'unknown';
  if (held.isReturning) return 'returning';
  if (status !== 'active') return 'closed';
  if (hold === 'blocked' || hold === 'switchedOff') return hold;
  return isExpired(clockOf(held)) ? 'expired' : undefined;
}

export function problemOf(held: Held, commission: Santim | undefined): string | undefined {
  const { stops, refusals } = reserveText();
  const stop = stopOf(held);
  if (stop) return stops[stop];
  return (commission ?? 0) > creditOf(held) ? refusals.reserveSpent() : undefined;
}

export function reasonText(refusal: Refusal): string {
  return translateRefusal(refusal, reserveText().refusals) ?? refusalText(refusal);
}

export function failureText(error: unknown): string {
  const refusal = error instanceof ApiError ? error.refusal : undefined;
  return (refusal && translateRefusal(refusal, reserveText().refusals)) ?? errorText(error);
}

export function isRefusedAs(error: unknown, code: Refusal['code']): error is ApiError {
  return error instanceof ApiError && error.refusal?.code === code;
}
