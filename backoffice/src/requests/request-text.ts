import type { RequestOnWire } from '@bingo-hall/shared/contract';
import type { Located } from '../api';
import type { Translate } from '../i18n';

export type HallRequest = Located<RequestOnWire>;

export function requestStatus({ status, isReversed }: RequestOnWire, t: Translate): string {
  return t(isReversed ? 'requests.reversed' : `requests.statuses.${status}`);
}

/** All but the amount, in one line. */
export function requestLine(
  { game, reason, paymentMethod, reference }: RequestOnWire,
  t: Translate,
): string {
  const parts = [
    game && t('requests.game', { number: game.gameNumber }),
    reason,
    paymentMethod && t(`requests.methods.${paymentMethod}`),
    reference,
  ];
  return parts.filter(Boolean).join(' · ');
}
